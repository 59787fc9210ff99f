//! Finding a grid's solutions by search.
//!
//! A fast depth-first search settles nearly every grid. If it stalls, a search that learns from
//! its dead ends takes over. Both give the same answers on every platform. The functions here are
//! for a classic 9x9, and [`general`] is for every kind.

// The vector code has to be inlined into `search`: a call would spill the vectors to memory.
#![allow(clippy::inline_always)]

mod boxes;
mod budget;
mod choose;
mod encoding;
pub mod general;
mod lanes;
mod learning;
pub mod plain;
mod propagate;
mod search;
mod sweeping;
mod turns;
mod verdict;

use std::{ops::ControlFlow, sync::LazyLock};

use budget::{Budget, Search};
use lanes::Lanes;
use learning::{Cover, Learner};
use search::{Stalled, search};
pub use verdict::Verdict;

use crate::{
    grid::{Cell, Digit, DigitSet, Grid},
    rules::Geometry,
};

/// The work that a verdict takes, which unlike time is the same on every machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    /// Guesses by the fast search.
    pub guesses: usize,
    /// Literals and clauses visited by the learning search; 0 unless the fast search stalled.
    pub learning_steps: usize,
}

/// Solves the grid and finds out whether the solution is unique.
pub fn solve(grid: &Grid) -> Verdict {
    match solutions(grid, 2)[..] {
        [only] => Verdict::Unique(only),
        [first, ..] => Verdict::Multiple(first),
        [] => match grid.clashes() {
            clashes if clashes.is_empty() => Verdict::Unsolvable,
            clashes => Verdict::Conflict(clashes),
        },
    }
}

/// Distinct solutions of the grid, at most `limit` of them.
pub fn solutions(grid: &Grid, limit: usize) -> Vec<Grid> {
    if limit == 0 { Vec::new() } else { find(grid, limit).0 }
}

/// The work that [`solve`] does on the grid.
pub fn effort(grid: &Grid) -> Effort {
    find(grid, 2).1
}

/// Whether some solution of the grid has anything but `digit` in `cell`, which must be blank.
pub(crate) fn can_differ(grid: &Grid, cell: Cell, digit: Digit) -> bool {
    let mut board = Lanes::new(grid);
    board.strike(cell.into(), DigitSet::only(digit));
    let mut solved = false;
    let outcome = search(&board, &mut |_| {
        solved = true;
        ControlFlow::Break(())
    });
    if outcome.is_ok() {
        return solved;
    }
    let mut candidates = candidates_of(grid);
    candidates[cell.index()] &= !(1 << digit.index());
    next_solution(&mut learner(&candidates)).is_some()
}

fn find(grid: &Grid, limit: usize) -> (Vec<Grid>, Effort) {
    let mut found = Vec::new();
    let outcome = search(&Lanes::new(grid), &mut |solved| {
        found.push(solved.to_grid());
        if found.len() < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    let effort = match outcome {
        Ok(guesses) => Effort { guesses, learning_steps: 0 },
        Err(Stalled { guesses }) => {
            let mut learner = learner(&candidates_of(grid));
            let known = found.len();
            while found.len() < limit
                && let Some(solution) = next_solution(&mut learner)
            {
                if !found[..known].contains(&solution) {
                    found.push(solution);
                }
            }
            Effort { guesses, learning_steps: learner.steps() }
        }
    };
    (found, effort)
}

fn candidates_of(grid: &Grid) -> [u16; Cell::COUNT] {
    grid.values().map(|value| value.map_or(DigitSet::ALL, DigitSet::only).bits())
}

fn learner(candidates: &[u16]) -> Learner<'static> {
    static CLASSIC: LazyLock<Cover> = LazyLock::new(|| {
        let geometry = Geometry::classic();
        encoding::encode(&geometry, &geometry.house_cells())
    });
    Learner::new(&CLASSIC, candidates)
}

fn next_solution(learner: &mut Learner) -> Option<Grid> {
    let digits = learner.next_solution(&mut Budget::unlimited()).ok()??;
    Some(Grid::from_fn(|cell| Digit::new(digits[cell.index()])))
}
