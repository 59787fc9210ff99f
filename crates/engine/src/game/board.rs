use std::ops;

use serde::{Deserialize, Serialize};

use super::{Origin, Square};
use crate::grid::{Candidates, Cell, CellSet, Grid};

/// The 81 squares as the player sees them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board([[Square; 9]; 9]);

impl Board {
    pub fn new(givens: &Grid) -> Self {
        Self::default().overlaid(givens, Origin::Given)
    }

    /// This board with the grid's digits in its empty cells.
    pub fn overlaid(mut self, grid: &Grid, origin: Origin) -> Self {
        for (cell, digit) in grid.digits() {
            self[cell].value.get_or_insert((digit, origin));
        }
        self
    }

    /// Every digit on the board, whatever its origin.
    pub fn digits(&self) -> Grid {
        Grid::from_fn(|cell| self[cell].digit())
    }

    /// The puzzle as it was set.
    pub fn givens(&self) -> Grid {
        self.digits()
            .restricted_to(self.cells_where(|square| square.origin() == Some(Origin::Given)))
    }

    /// The digits that the player cannot change.
    pub fn locked(&self) -> Grid {
        self.digits().restricted_to(self.cells_where(Square::is_locked))
    }

    /// The centre notes on show: where a cell has any, they are the player's candidates for it.
    pub fn candidate_notes(&self) -> Candidates {
        Candidates::from_fn(|cell| self[cell].visible_centre())
    }

    pub fn cells_where(&self, test: impl Fn(Square) -> bool) -> CellSet {
        CellSet::ALL.filter(|cell| test(self[cell]))
    }
}

impl ops::Index<Cell> for Board {
    type Output = Square;

    fn index(&self, cell: Cell) -> &Square {
        &self.0.as_flattened()[cell.index()]
    }
}

impl ops::IndexMut<Cell> for Board {
    fn index_mut(&mut self, cell: Cell) -> &mut Square {
        &mut self.0.as_flattened_mut()[cell.index()]
    }
}
