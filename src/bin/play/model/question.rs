//! What the model waits for from a worker.

use ninefold_engine::{
    Level,
    daily::Daily,
    game::Board,
    grid::{Cell, Grid},
    hint::Advice,
    link::Challenge,
    logic::Assessment,
    puzzle::{Flaw, Puzzle},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// A puzzle that the player is waiting for.
    Deal(Level),
    Daily(Daily),
    /// A puzzle to have ready.
    Prepare(Level),
    /// The puzzle of a link.
    Check(Challenge),
    Rate(Grid),
    Advise(Board),
    /// The solution nearest to this board, and above all to this cell.
    Solution(Board, Option<Cell>),
}

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "there is one at a time")]
pub enum Answer {
    Dealt(Option<Puzzle>),
    Checked(Result<Puzzle, Flaw>),
    /// With the solution.
    Rated(Result<Option<(Assessment, Grid)>, Flaw>),
    Advised(Advice),
    Solution(Option<Grid>),
}
