//! Finding out, in a worker, what a grid is and what is wrong with it.

use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, task::spawn_local};
use ninefold_app::platform::engine::{Engine, EngineError};
use ninefold_engine::{
    diagnosis::{Ambiguity, Contradiction},
    grid::Grid,
    logic::Assessment,
    solver::Verdict,
};
use ninefold_worker::jobs::{
    hints::Rate,
    import::{FindAmbiguity, FindContradiction},
    play::Solve,
};

/// Details wait for a pause in the typing, so that they do not flicker by.
const PAUSE_MILLIS: u32 = 350;

/// What follows from a verdict.
#[derive(Clone, PartialEq)]
pub enum Detail {
    Contradiction(Contradiction),
    Ambiguity(Box<Ambiguity>),
    Assessment(Assessment),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Activity {
    Idle,
    Working,
    Stopped(EngineError),
}

#[derive(Clone, Copy)]
pub struct Examination {
    pub verdict: RwSignal<Option<Verdict>>,
    pub detail: RwSignal<Option<Detail>>,
    pub activity: RwSignal<Activity>,
    engine: Engine,
    /// Counts examinations, so that an old one's results are dropped.
    turn: StoredValue<u32>,
    /// The worker has a job that may take long, and that a new examination must not wait for.
    is_occupied: StoredValue<bool>,
}

impl Examination {
    pub fn new() -> Self {
        Self {
            verdict: RwSignal::default(),
            detail: RwSignal::default(),
            activity: RwSignal::new(Activity::Idle),
            engine: Engine::default(),
            turn: StoredValue::new(0),
            is_occupied: StoredValue::new(false),
        }
    }

    pub fn start(self, grid: Grid) {
        let turn = self.abandon();
        let clashes = grid.clashes();
        self.verdict.set((!clashes.is_empty()).then_some(Verdict::Conflict(clashes)));
        self.detail.set(None);
        self.activity.set(Activity::Working);
        spawn_local(async move {
            let outcome = self.examine(grid, turn).await;
            if self.is_current(turn) {
                self.activity.set(outcome.map_or_else(Activity::Stopped, |()| Activity::Idle));
            }
        });
    }

    pub fn cancel(self) {
        self.abandon();
        self.activity.set(Activity::Stopped(EngineError::Cancelled));
    }

    /// Returns the next turn.
    fn abandon(self) -> u32 {
        if std::mem::take(&mut *self.is_occupied.write_value()) {
            self.engine.cancel();
        }
        self.turn.update_value(|turn| *turn += 1);
        self.turn.get_value()
    }

    async fn examine(self, grid: Grid, turn: u32) -> Result<(), EngineError> {
        if !self.is_current(turn) {
            return Err(EngineError::Cancelled);
        }
        let verdict = match self.verdict.get_untracked() {
            Some(conflict) => conflict,
            None => self.run(Solve(grid), turn).await?,
        };
        self.verdict.set(Some(verdict));
        TimeoutFuture::new(PAUSE_MILLIS).await;
        let detail = match verdict {
            Verdict::Conflict(_) | Verdict::Unsolvable => {
                self.run(FindContradiction(grid), turn).await?.map(Detail::Contradiction)
            }
            Verdict::Multiple(_) if is_only_begun(&grid) => return Ok(()),
            Verdict::Multiple(_) => {
                self.run(FindAmbiguity(grid), turn).await?.map(|it| Detail::Ambiguity(it.into()))
            }
            Verdict::Unique(_) => self.run(Rate(grid), turn).await?.map(Detail::Assessment),
        };
        self.detail.set(detail);
        Ok(())
    }

    async fn run<J: ninefold_worker::Job>(
        self,
        job: J,
        turn: u32,
    ) -> Result<J::Output, EngineError> {
        if self.is_current(turn) {
            self.is_occupied.set_value(true);
            let output = self.engine.run(job).await;
            if self.is_current(turn) {
                self.is_occupied.set_value(false);
                return output;
            }
        }
        Err(EngineError::Cancelled)
    }

    /// False too once the screen has closed.
    fn is_current(self, turn: u32) -> bool {
        self.turn.try_get_value() == Some(turn)
    }
}

/// Whether even one more given would leave it short of the 17 that a puzzle takes.
pub fn is_only_begun(grid: &Grid) -> bool {
    grid.filled().len() < 16
}
