//! Which cells the next digit goes to.

use ninefold_engine::grid::generic::{Cell, CellSet, SIXTEEN};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Selection<const C: usize = SIXTEEN> {
    pub cells: CellSet<C>,
    /// The cell that has the focus, and that arrow keys move from.
    pub cursor: Cell<C>,
}

impl<const C: usize> Default for Selection<C> {
    fn default() -> Self {
        Self::NONE
    }
}

impl<const C: usize> Selection<C> {
    pub const NONE: Self = Self { cells: CellSet::EMPTY, cursor: Cell::FIRST };

    pub const fn only(cell: Cell<C>) -> Self {
        Self { cells: CellSet::only(cell), cursor: cell }
    }

    pub const fn extended(self, cell: Cell<C>) -> Self {
        Self { cells: self.cells.with(cell), cursor: cell }
    }

    pub fn toggled(self, cell: Cell<C>) -> Self {
        Self { cells: self.cells ^ CellSet::only(cell), cursor: cell }
    }

    /// What another capacity has room for.
    pub fn resized<const TO: usize>(self) -> Selection<TO> {
        Selection {
            cells: self.cells.resized(),
            cursor: self.cursor.resized().unwrap_or(Cell::FIRST),
        }
    }

    /// Moves the cursor one cell, wrapping at the edges. With nothing selected it stays put.
    pub fn moved(self, direction: Direction, extend: bool, size: usize) -> Self {
        let (down, right) = match direction {
            _ if self.cells.is_empty() => (0, 0),
            Direction::Up => (size - 1, 0),
            Direction::Down => (1, 0),
            Direction::Left => (0, size - 1),
            Direction::Right => (0, 1),
        };
        let cell =
            Cell::at((self.cursor.row() + down) % size, (self.cursor.column() + right) % size);
        if extend { self.extended(cell) } else { Self::only(cell) }
    }
}
