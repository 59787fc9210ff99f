//! Jobs that reason as a person would.

use ninefold_engine::{
    explanation::Explanation,
    game::Board,
    grid::Grid,
    hint::{self, Advice},
    logic::{self, Assessment},
    puzzle::{Flaw, Puzzle},
};
use serde::{Deserialize, Serialize};

use crate::Job;

#[derive(Serialize, Deserialize)]
pub struct Advise {
    pub board: Board,
}

impl Job for Advise {
    const NAME: &'static str = "advise";
    type Output = Advice;

    fn run(self) -> Advice {
        hint::advise(&self.board)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Rate(pub Grid);

impl Job for Rate {
    const NAME: &'static str = "rate";
    /// With the solution. A puzzle that has several has no rating.
    type Output = Result<Option<(Assessment, Grid)>, Flaw>;

    fn run(self) -> Self::Output {
        Puzzle::check(&self.0)
            .map(|puzzle| Some((logic::assess(puzzle.givens())?, *puzzle.solution())))
    }
}

#[derive(Serialize, Deserialize)]
pub struct Walk(pub Grid);

impl Job for Walk {
    const NAME: &'static str = "walk";
    type Output = Vec<Explanation>;

    fn run(self) -> Self::Output {
        logic::walkthrough(&self.0)
    }
}
