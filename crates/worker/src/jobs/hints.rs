//! Jobs that reason as a person would.

use ninefold_engine::{
    explanation::wide::Explanation,
    game::{nearest_solution, wide::Board},
    grid::wide::Grid,
    hint::kinds::{Advice, advise},
    logic::{Assessment, Uniqueness, kinds::Study},
    puzzle::{Defect, Setup},
    solver::general::Verdict,
    topology::Topology,
};
use serde::{Deserialize, Serialize};

use super::play::{Check, patience};
use crate::Job;

#[derive(Serialize, Deserialize)]
pub struct Advise {
    pub board: Board,
}

impl Job for Advise {
    const NAME: &'static str = "advise";
    /// `None` if the puzzle has no solution.
    type Output = Option<Advice>;

    fn run(self) -> Self::Output {
        let board = &self.board;
        let puzzle = Check(board.puzzle()).run().ok()?;
        let (solution, uniqueness) = if puzzle.is_unique() {
            (board.topology().grid(puzzle.solution()), Uniqueness::Known)
        } else {
            (nearest_solution(board, None)?, Uniqueness::Unknown)
        };
        let (digits, notes) = (board.digits(), board.candidate_notes());
        Some(advise(board.geometry(), &digits, &notes, &solution, uniqueness))
    }
}

#[derive(Serialize, Deserialize)]
pub struct Rate(pub Setup);

impl Job for Rate {
    const NAME: &'static str = "rate";
    /// With the solution. A puzzle that has several has no rating.
    type Output = Result<Option<(Assessment, Grid)>, Defect>;

    fn run(self) -> Self::Output {
        let study = Study::new(&self.0, &mut patience())?;
        match study.verdict() {
            Verdict::Unique(solution) => {
                let solution = Topology::wide(self.0.geometry()).grid(solution);
                Ok(study.assess().map(|assessment| (assessment, solution)))
            }
            Verdict::Multiple(_) => Ok(None),
            Verdict::Conflict(_) | Verdict::Unsolvable => Err(Defect::NoSolution),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Walk(pub Setup);

impl Job for Walk {
    const NAME: &'static str = "walk";
    type Output = Vec<Explanation>;

    fn run(self) -> Self::Output {
        Study::new(&self.0, &mut patience()).map(|study| study.walkthrough()).unwrap_or_default()
    }
}
