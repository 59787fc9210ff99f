use super::{
    Tally,
    generic::Board,
    marks::Marks,
    moves::{self, Scene},
};

/// A board with the moves that led to it, and those that were undone from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct History<const C: usize> {
    scene: Scene<C>,
    moves: Vec<String>,
    /// How many of the moves stand; the rest can be redone.
    played: usize,
    restarts: Vec<Restart>,
    /// The first move that has a [`Mark`](super::Mark), which decides the version of the save.
    first_marked: Option<usize>,
}

/// A Clear. The clock and counters on show start again from here, unless it is undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Restart {
    /// The index of the move that cleared the board.
    pub at: usize,
    pub tally: Tally,
}

impl<const C: usize> History<C> {
    pub fn new(board: Board<C>) -> Self {
        let scene = Scene { board, marks: Marks::default() };
        Self { scene, moves: Vec::new(), played: 0, restarts: Vec::new(), first_marked: None }
    }

    /// Replays stored moves, to the end and back, so that every undo and redo is known to work.
    pub fn replay(
        start: Board<C>,
        moves: Vec<String>,
        played: usize,
        restarts: Vec<Restart>,
    ) -> Option<Self> {
        let fits = played <= moves.len()
            && restarts.is_sorted_by_key(|restart| restart.at)
            && restarts.iter().all(|restart| restart.at < moves.len());
        let first_marked = moves.iter().position(|text| moves::has_marks(text));
        let mut history =
            fits.then(|| Self { moves, restarts, first_marked, ..Self::new(start) })?;
        while history.can_redo() {
            history.redo()?;
        }
        while history.played > played {
            history.undo()?;
        }
        Some(history)
    }

    /// What [`Self::replay`] needs besides the puzzle.
    pub fn parts(&self) -> (&[String], usize, &[Restart]) {
        (&self.moves, self.played, &self.restarts)
    }

    /// Whether `later` has made the moves that stand here, whatever it did next.
    pub fn leads_to(&self, later: &Self) -> bool {
        later.moves.starts_with(&self.moves[..self.played])
    }

    pub const fn board(&self) -> &Board<C> {
        &self.scene.board
    }

    pub(super) const fn marks(&self) -> &Marks<C> {
        &self.scene.marks
    }

    pub const fn has_marks(&self) -> bool {
        self.first_marked.is_some()
    }

    /// The last Clear that stands.
    pub fn last_restart(&self) -> Option<&Restart> {
        self.restarts.iter().rfind(|restart| restart.at < self.played)
    }

    pub const fn can_undo(&self) -> bool {
        self.played > 0
    }

    pub const fn can_redo(&self) -> bool {
        self.played < self.moves.len()
    }

    /// Moves on to `board`, dropping whatever could have been redone. A restart clears the marks.
    pub fn push(&mut self, board: Board<C>, restart: Option<Tally>) {
        let marks = if restart.is_some() { Marks::default() } else { self.marks().clone() };
        self.push_scene(Scene { board, marks }, restart);
    }

    pub(super) fn push_marks(&mut self, marks: Marks<C>) {
        self.push_scene(Scene { board: self.board().clone(), marks }, None);
    }

    fn push_scene(&mut self, next: Scene<C>, restart: Option<Tally>) {
        let (at, text) = (self.played, moves::between(&self.scene, &next));
        self.moves.truncate(at);
        self.restarts.retain(|restart| restart.at < at);
        self.restarts.extend(restart.map(|tally| Restart { at, tally }));
        let earlier = self.first_marked.filter(|&first| first < at);
        self.first_marked = earlier.or(moves::has_marks(&text).then_some(at));
        self.moves.push(text);
        self.played += 1;
        self.scene = next;
    }

    /// Makes the move that was just pushed part of the one before, unless it is a restart.
    pub(super) fn join_last_two(&mut self) {
        let is_restart = self.last_restart().is_some_and(|last| last.at + 1 == self.played);
        if let ([.., earlier, later], false) = (&mut self.moves[..], is_restart) {
            earlier.extend([" ", later.as_str()]);
            self.moves.pop();
            self.played -= 1;
        }
    }

    pub fn undo(&mut self) -> Option<()> {
        let last = self.played.checked_sub(1)?;
        self.scene = moves::undo(&self.scene, &self.moves[last])?;
        self.played = last;
        Some(())
    }

    pub fn redo(&mut self) -> Option<()> {
        self.scene = moves::redo(&self.scene, self.moves.get(self.played)?)?;
        self.played += 1;
        Some(())
    }
}
