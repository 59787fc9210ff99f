use std::ops;

use serde::{Deserialize, Serialize};

use super::{Cell, CellSet, Digit, DigitSet, Grid};

/// The digits still possible in each cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Candidates([[DigitSet; 9]; 9]);

impl Candidates {
    pub fn from_fn(mut digits: impl FnMut(Cell) -> DigitSet) -> Self {
        let mut candidates = Self::default();
        for cell in Cell::all() {
            candidates[cell] = digits(cell);
        }
        candidates
    }

    /// For each blank cell, the digits that no peer holds. A filled cell has none.
    pub fn of(grid: &Grid) -> Self {
        Self::from_fn(|cell| match grid[cell] {
            Some(_) => DigitSet::EMPTY,
            None => !grid.seen_from(cell),
        })
    }

    /// The cells among `within` where the digit is possible.
    pub fn places(&self, digit: Digit, within: CellSet) -> CellSet {
        within.filter(|cell| self[cell].contains(digit))
    }
}

impl ops::Index<Cell> for Candidates {
    type Output = DigitSet;

    #[inline]
    fn index(&self, cell: Cell) -> &DigitSet {
        &self.0.as_flattened()[cell.index()]
    }
}

impl ops::IndexMut<Cell> for Candidates {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut DigitSet {
        &mut self.0.as_flattened_mut()[cell.index()]
    }
}
