use serde::{Deserialize, Serialize};

use super::is_unique;
use crate::{
    grid::{Candidates, Cell, CellSet, Grid},
    solver,
};

/// Solutions are counted up to here.
pub const COUNT_CAP: usize = 1000;

/// How a grid falls short of having just one solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ambiguity {
    /// Two solutions that are much alike, so that their difference is easy to see.
    pub solutions: [Grid; 2],
    /// How many solutions there are, or `None` if more than [`COUNT_CAP`].
    pub count: Option<usize>,
    /// For each cell, the digits that would leave one solution if added as a given.
    pub settling: Candidates,
}

impl Ambiguity {
    /// `None` unless the grid has several solutions.
    pub fn of(grid: &Grid) -> Option<Self> {
        let found = solver::solutions(grid, COUNT_CAP + 1);
        let (&first, others) = found.split_first()?;
        let &second = others.iter().min_by_key(|other| differences(&first, other).len())?;
        let count = Some(found.len()).filter(|&count| count <= COUNT_CAP);

        let mut seen = [[0_usize; 9]; Cell::COUNT];
        for (cell, digit) in found.iter().flat_map(Grid::digits) {
            seen[cell.index()][digit.index()] += 1;
        }
        // No puzzle with fewer than 17 givens has one solution.
        let is_within_reach = grid.filled().len() >= 16;
        let candidates = Candidates::of(grid);
        let settling = Candidates::from_fn(|cell| {
            candidates[cell].filter(|digit| match (count, seen[cell.index()][digit.index()]) {
                (Some(_), times) => times == 1,
                (None, times) => {
                    let mut fuller = *grid;
                    fuller[cell] = Some(digit);
                    is_within_reach && times <= 1 && is_unique(&fuller)
                }
            })
        });
        Some(Self { solutions: [first, second], count, settling })
    }

    /// The cells in which the two solutions differ.
    pub fn differences(&self) -> CellSet {
        differences(&self.solutions[0], &self.solutions[1])
    }

    /// The cells in which one more given could settle the puzzle.
    pub fn settling_cells(&self) -> CellSet {
        CellSet::ALL.filter(|cell| !self.settling[cell].is_empty())
    }
}

fn differences(left: &Grid, right: &Grid) -> CellSet {
    CellSet::ALL.filter(|cell| left[cell] != right[cell])
}
