//! What is wrong with a grid that does not have exactly one solution, and what would put it right.
//! The types here are for a classic 9x9, and [`kinds`] is for every kind.

mod ambiguity;
mod contradiction;
mod fix;
pub mod kinds;
mod ranking;

pub use ambiguity::{Ambiguity, COUNT_CAP};
pub use contradiction::Contradiction;
pub use fix::Fix;

use crate::{grid::Grid, solver};

fn is_solvable(grid: &Grid) -> bool {
    solver::solve(grid).solution().is_some()
}

fn is_unique(grid: &Grid) -> bool {
    matches!(solver::solve(grid), solver::Verdict::Unique(_))
}
