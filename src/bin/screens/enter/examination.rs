//! Finding out, in a worker, what a grid is and what is wrong with it.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use ninefold_app::{
    fault::Fault,
    platform::{
        engine::Engine,
        query::{Query, Status},
    },
};
use ninefold_engine::{
    diagnosis::{Ambiguity, Contradiction},
    grid::Grid,
    logic::Assessment,
    puzzle::{Flaw, Puzzle},
};
use ninefold_worker::jobs::{
    hints::Rate,
    import::{FindAmbiguity, FindContradiction},
    play::Check,
};

/// Findings wait for a pause in the typing, so that they do not flicker by.
const PAUSE_MILLIS: u32 = 350;

pub type Checked = Result<Puzzle, Flaw>;

/// What follows from the check.
#[derive(Clone, PartialEq)]
pub enum Diagnosis {
    Contradiction(Contradiction),
    Ambiguity(Box<Ambiguity>),
    Assessment(Assessment),
}

#[derive(Clone, Copy)]
pub struct Examination {
    pub checked: Memo<Option<Checked>>,
    pub diagnosis: Memo<Option<Diagnosis>>,
    checking: Query<Grid, Result<Checked, Fault>>,
    diagnosing: Query<(Grid, Checked), Result<Option<Diagnosis>, Fault>>,
}

impl Examination {
    /// Follows the grid, and knows nothing while that is `None`.
    pub fn new(grid: Memo<Option<Grid>>) -> Self {
        let engine = Engine::default();
        let checking = Query::following(move || grid.get(), move |grid| check(engine, grid));
        let checked = Memo::new(move |_| checking.answer(&grid.get()?)?.ok());
        let case = move || Some((grid.get()?, checked.get()?));
        let diagnosing = Query::following(case, move |(grid, it)| diagnose(engine, grid, it));
        let diagnosis = Memo::new(move |_| diagnosing.answer(&case()?)?.ok()?);
        Self { checked, diagnosis, checking, diagnosing }
    }

    /// `Answered` only with a fault.
    pub fn activity(self) -> Status<Fault> {
        match (self.checking.status(), self.diagnosing.status()) {
            (Status::Waiting, _) | (_, Status::Waiting) => Status::Waiting,
            (Status::Cancelled, _) | (_, Status::Cancelled) => Status::Cancelled,
            (Status::Answered(Err(fault)), _) | (_, Status::Answered(Err(fault))) => {
                Status::Answered(fault)
            }
            _ => Status::Idle,
        }
    }

    pub fn cancel(self) {
        self.checking.cancel();
        self.diagnosing.cancel();
    }

    pub fn retry(self) {
        self.checking.retry();
        self.diagnosing.retry();
    }
}

async fn check(engine: Engine, grid: Grid) -> Result<Checked, Fault> {
    match grid.clashes() {
        clashes if clashes.is_empty() => engine.run(Check(grid)).await,
        clashes => Ok(Err(Flaw::Clash(clashes))),
    }
}

async fn diagnose(
    engine: Engine,
    grid: Grid,
    checked: Checked,
) -> Result<Option<Diagnosis>, Fault> {
    TimeoutFuture::new(PAUSE_MILLIS).await;
    Ok(match checked {
        Err(_) => engine.run(FindContradiction(grid)).await?.map(Diagnosis::Contradiction),
        Ok(puzzle) if puzzle.is_unique() => {
            engine.run(Rate(grid)).await?.ok().flatten().map(|(it, _)| Diagnosis::Assessment(it))
        }
        Ok(_) if is_only_begun(&grid) => None,
        Ok(_) => engine.run(FindAmbiguity(grid)).await?.map(|it| Diagnosis::Ambiguity(it.into())),
    })
}

/// Whether even one more given would leave it short of the 17 that a puzzle takes.
pub fn is_only_begun(grid: &Grid) -> bool {
    grid.filled().len() < 16
}
