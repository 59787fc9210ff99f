//! Techniques, hints, ratings and levels.

#[path = "../common/mod.rs"]
mod common;
mod hints;
mod levels;
mod reglib;
mod steps;

use ninefold_engine::{grid::Grid, solver};

fn solution_of(puzzle: &Grid) -> Grid {
    *solver::solve(puzzle).solution().unwrap()
}
