//! Tells print from handwriting, using the whole board where one cell leaves it open.

use ninefold_engine::grid::{Cell, CellSet, Grid};
use ninefold_engine::solver::{self, Verdict};

use crate::network::Scores;

/// No puzzle has fewer givens.
const FEWEST_GIVENS: usize = 17;
/// The log-odds of handwriting up to which a digit is taken as print if the puzzle needs it.
const NEEDED_AS_GIVEN: f32 = 3.0;

pub fn printed(digits: &Grid, scores: &[Scores; Cell::COUNT]) -> CellSet {
    let filled = digits.filled();
    let written = |cell: Cell| scores[cell.index()].written;
    // A lone odd digit on a page that shows no other handwriting is a smudged given.
    let surely_written = filled.filter(|cell| written(cell) > NEEDED_AS_GIVEN).len();
    let threshold = if surely_written == 0 { NEEDED_AS_GIVEN } else { 0.0 };
    let printed = filled.filter(|cell| written(cell) <= threshold);
    // A puzzle copied out by hand has no print to tell its givens by.
    if printed.len() < FEWEST_GIVENS / 2 {
        return filled;
    }

    let mut unsure: Vec<Cell> = filled
        .filter(|cell| (threshold..NEEDED_AS_GIVEN).contains(&written(cell)))
        .iter()
        .collect();
    unsure.sort_by(|&a, &b| written(a).total_cmp(&written(b)));
    let growing = unsure.into_iter().scan(printed, |givens, cell| {
        givens.insert(cell);
        Some(*givens)
    });
    let is_puzzle = |givens: &CellSet| {
        matches!(solver::solve(&digits.restricted_to(*givens)), Verdict::Unique(_))
    };
    std::iter::once(printed).chain(growing).find(is_puzzle).unwrap_or(printed)
}
