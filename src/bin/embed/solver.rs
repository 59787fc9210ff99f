use ninefold_engine::{
    game::{Board, Origin},
    grid::{Cell, Digit, Grid},
    solver::{self, Verdict},
};

/// The digits typed and, until one of them changes, what solving made of them.
#[derive(Clone, Copy, Default)]
pub struct Solver {
    givens: Grid,
    verdict: Option<Verdict>,
}

impl Solver {
    pub const fn new(givens: Grid) -> Self {
        Self { givens, verdict: None }
    }

    pub const fn givens(&self) -> &Grid {
        &self.givens
    }

    pub fn put(&mut self, cell: Cell, digit: Option<Digit>) {
        self.givens[cell] = digit;
        self.verdict = None;
    }

    /// Runs on the page's own thread, since a page cannot start a worker from another origin.
    pub fn solve(&mut self) -> Verdict {
        *self.verdict.insert(solver::solve(&self.givens))
    }

    pub fn board(&self) -> Board {
        let solution = self.verdict.as_ref().and_then(Verdict::solution);
        Board::new(&self.givens).overlaid(solution.unwrap_or(&Grid::EMPTY), Origin::Solved)
    }

    pub fn status(&self) -> &'static str {
        match self.verdict {
            None if self.givens == Grid::EMPTY => "Type in a puzzle, then solve it.",
            None => "",
            Some(Verdict::Unique(_)) => "This is the only solution.",
            Some(Verdict::Multiple(_)) => "This is one of several solutions.",
            Some(Verdict::Unsolvable) => "This puzzle has no solution.",
            Some(Verdict::Conflict(_)) => "The ringed digits clash.",
        }
    }
}
