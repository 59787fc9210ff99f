//! Which digits break a rule as they stand, with no search.

use super::{Cage, Topology};
use crate::{
    grid::generic::{CellSet, DigitSet, Grid, PerDigit},
    rules::Geometry,
};

impl<const C: usize> Topology<C> {
    /// The cells that repeat a peer's digit, and the filled cells of a cage that can no longer make
    /// its sum.
    pub fn clashes(&self, grid: &Grid<C>) -> CellSet<C> {
        let (mut holders, mut filled) = (PerDigit::<_, C>::filled(CellSet::EMPTY), CellSet::EMPTY);
        for (cell, digit) in grid.digits() {
            holders[digit].insert(cell);
            filled.insert(cell);
        }
        let repeats = |cell| grid[cell].is_some_and(|it| self.peers(cell).intersects(holders[it]));
        let missing = self.cages.iter().filter(|cage| cage.misses_its_sum(grid, self.digits()));
        missing.fold(filled.filter(repeats), |cells, cage| cells | (cage.cells() & filled))
    }

    /// Whether every cell holds a digit, and no rule is broken.
    pub fn is_solved_by(&self, grid: &Grid<C>) -> bool {
        self.cells.iter().all(|cell| grid[cell].is_some()) && self.clashes(grid).is_empty()
    }
}

impl<const C: usize> Cage<C> {
    fn misses_its_sum(self, grid: &Grid<C>, digits: DigitSet<C>) -> bool {
        let Some(sum) = self.sum() else { return false };
        let blanks = self.cells().filter(|cell| grid[cell].is_none()).len();
        let (mut least, mut most) = (grid.sum_of(self.cells()), grid.sum_of(self.cells()));
        let unused = digits - grid.held_in(self.cells());
        for (nth, digit) in unused.iter().enumerate() {
            least += if nth < blanks { usize::from(digit.get()) } else { 0 };
            most += if nth + blanks >= unused.len() { usize::from(digit.get()) } else { 0 };
        }
        !(least..=most).contains(&sum)
    }
}

impl Geometry {
    /// [`Topology::clashes`] by the cells' indices, in reading order. Missing digits are blanks.
    pub fn clashes(&self, digits: &[u8]) -> Vec<usize> {
        let topology = Topology::wide(self);
        let cells = topology.clashes(&topology.grid(digits));
        cells.iter().map(|cell| cell.index_on_board(self.size())).collect()
    }

    /// As in [`Topology::is_solved_by`].
    pub fn is_solved_by(&self, digits: &[u8]) -> bool {
        let topology = Topology::wide(self);
        digits.len() == self.cell_count() && topology.is_solved_by(&topology.grid(digits))
    }
}
