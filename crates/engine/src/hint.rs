//! What to tell a player who asks for a hint.

use serde::{Deserialize, Serialize};

use crate::{
    explanation::Explanation,
    grid::{Cell, CellSet, DigitSet, Grid},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Advice {
    /// Entries that are wrong, and cells whose centre notes leave out the right digit.
    Mistake {
        wrong: CellSet,
        struck: CellSet,
        solution: Grid,
    },
    Step(Explanation),
    /// Logic goes no further, because each of these digits leads to a solution.
    Choice {
        cell: Cell,
        digits: DigitSet,
    },
    Complete,
    Unsolvable,
}
