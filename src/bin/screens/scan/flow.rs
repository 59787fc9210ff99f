//! Which step of scanning is on show. `P` is a picture to be read.

use super::problem::Problem;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Choose,
    Camera,
    Reading,
    Corners,
    Review,
}

/// Tells the answer to the latest request from those that it overtook.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(u32);

#[derive(Debug)]
pub struct Flow<P> {
    /// Where the player is, or returns to if a reading fails or is cancelled.
    step: Step,
    /// The picture being read. After a problem that may pass, the one to try again.
    pending: Option<P>,
    /// The picture that the corners and the review belong to.
    current: Option<P>,
    has_review: bool,
    problem: Option<Problem>,
    ticket: Ticket,
}

impl<P> Flow<P> {
    pub fn new() -> Self {
        Self {
            step: Step::Choose,
            pending: None,
            current: None,
            has_review: false,
            problem: None,
            ticket: Ticket::default(),
        }
    }

    pub fn step(&self) -> Step {
        if self.pending.is_some() && self.problem.is_none() { Step::Reading } else { self.step }
    }

    pub fn pending(&self) -> Option<&P> {
        self.pending.as_ref()
    }

    pub fn current(&self) -> Option<&P> {
        self.current.as_ref()
    }

    pub fn has_review(&self) -> bool {
        self.has_review
    }

    pub fn problem(&self) -> Option<&Problem> {
        self.problem.as_ref()
    }

    /// Moves to a step, giving up any reading under way.
    pub fn go(&mut self, step: Step) {
        (self.step, self.pending, self.problem) = (step, None, None);
        self.ticket.0 += 1;
    }

    /// False if there is nowhere left to go but out.
    pub fn back(&mut self) -> bool {
        self.go(match self.step() {
            Step::Choose => return false,
            Step::Reading => self.step,
            Step::Corners if self.has_review => Step::Review,
            Step::Camera | Step::Corners | Step::Review => Step::Choose,
        });
        true
    }

    pub fn begin(&mut self, picture: P) -> Ticket {
        self.go(self.without_camera());
        self.pending = Some(picture);
        self.ticket
    }

    pub fn awaits(&self, ticket: Ticket) -> bool {
        ticket == self.ticket
    }

    pub fn succeed(&mut self) {
        self.current = self.pending.take();
        (self.step, self.has_review) = (Step::Review, true);
    }

    /// The player can still point out a grid that was missed. `is_new` is false for another try at
    /// the current picture, whose review then stays in reach.
    pub fn miss(&mut self, is_new: bool) {
        self.current = self.pending.take();
        self.has_review &= !is_new;
        (self.step, self.problem) = (Step::Corners, Some(Problem::NoGrid));
    }

    /// Whatever the player was working on stays as it was.
    pub fn fail(&mut self, problem: Problem) {
        let pending = self.pending.take().filter(|_| problem.may_pass());
        self.go(self.without_camera());
        (self.pending, self.problem) = (pending, Some(problem));
    }

    fn without_camera(&self) -> Step {
        if self.step == Step::Camera { Step::Choose } else { self.step }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scan::picture::BadPicture;

    fn reviewing() -> Flow<&'static str> {
        let mut flow = Flow::new();
        flow.begin("good");
        flow.succeed();
        flow
    }

    #[test]
    fn a_bad_file_leaves_the_review_as_it_was() {
        let mut flow = reviewing();
        flow.begin("corrupt");
        assert_eq!(flow.step(), Step::Reading);
        flow.fail(BadPicture::Damaged.into());
        assert_eq!(
            (flow.step(), flow.current(), flow.pending()),
            (Step::Review, Some(&"good"), None)
        );
    }

    #[test]
    fn a_failed_download_keeps_the_picture_for_another_try() {
        let mut flow = Flow::new();
        flow.begin("photo");
        flow.fail(Problem::Download);
        assert_eq!((flow.step(), flow.pending()), (Step::Choose, Some(&"photo")));
    }

    #[test]
    fn an_answer_that_was_overtaken_or_cancelled_is_not_awaited() {
        let mut flow = reviewing();
        let (first, second) = (flow.begin("first"), flow.begin("second"));
        assert!(!flow.awaits(first) && flow.awaits(second));
        assert!(flow.back());
        assert!(!flow.awaits(second));
        assert_eq!(flow.step(), Step::Review);
    }

    #[test]
    fn a_missed_grid_asks_for_corners_and_never_shows_another_pictures_review() {
        for (is_new, behind) in [(true, Step::Choose), (false, Step::Review)] {
            let mut flow = reviewing();
            flow.begin("next");
            flow.miss(is_new);
            assert_eq!((flow.step(), flow.current()), (Step::Corners, Some(&"next")));
            flow.back();
            assert_eq!(flow.step(), behind);
        }
    }

    #[test]
    fn the_camera_never_comes_back_on_by_itself() {
        let mut flow = Flow::new();
        flow.go(Step::Camera);
        flow.begin("still");
        flow.back();
        assert_eq!(flow.step(), Step::Choose);
        flow.go(Step::Camera);
        flow.fail(Problem::CameraRefused);
        assert_eq!(flow.step(), Step::Choose);
        assert!(!flow.back());
    }
}
