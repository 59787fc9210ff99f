//! Jobs behind the top bar.

use ninefold_engine::{
    Level,
    game::{self, Board},
    generator::{self, GaveUp},
    grid::{Cell, Grid},
    solver::{self, Verdict},
};
use serde::{Deserialize, Serialize};

use crate::Job;

#[derive(Serialize, Deserialize)]
pub struct Generate {
    pub level: Level,
    pub seed: u64,
}

impl Job for Generate {
    const NAME: &'static str = "generate";
    type Output = Result<Grid, GaveUp>;

    fn run(self) -> Self::Output {
        generator::generate(self.level, self.seed)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Solve(pub Grid);

impl Job for Solve {
    const NAME: &'static str = "solve";
    type Output = Verdict;

    fn run(self) -> Verdict {
        solver::solve(&self.0)
    }
}

#[derive(Serialize, Deserialize)]
pub struct NearestSolution {
    pub board: Board,
    pub first: Option<Cell>,
}

impl Job for NearestSolution {
    const NAME: &'static str = "nearest-solution";
    type Output = Option<Grid>;

    fn run(self) -> Self::Output {
        game::nearest_solution(&self.board, self.first)
    }
}
