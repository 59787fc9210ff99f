use std::{array, fmt, ops, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Cell, CellSet, Digit, DigitSet};

/// A digit or a blank in each cell: whatever was typed, valid or not.
///
/// It displays and parses as 81 characters with `.` for a blank (`0` parses too).
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Grid([Option<Digit>; Cell::COUNT]);

/// Why a string is not the strict 81-character form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LineError {
    #[error("{0} cells, 81 needed")]
    Length(usize),
    #[error("\"{0}\" is neither a digit nor a blank")]
    Symbol(char),
}

impl Grid {
    pub const EMPTY: Self = Self([None; Cell::COUNT]);

    #[inline]
    pub fn from_fn(mut value: impl FnMut(Cell) -> Option<Digit>) -> Self {
        Self(array::from_fn(|index| Cell::new(index).and_then(&mut value)))
    }

    #[inline]
    pub const fn values(&self) -> &[Option<Digit>; Cell::COUNT] {
        &self.0
    }

    /// The filled cells with their digits, in reading order.
    #[inline]
    pub fn digits(&self) -> impl Iterator<Item = (Cell, Digit)> + '_ {
        Cell::all().filter_map(|cell| Some((cell, self[cell]?)))
    }

    pub fn filled(&self) -> CellSet {
        self.digits().map(|(cell, _)| cell).collect()
    }

    pub fn cells_with(&self, digit: Digit) -> CellSet {
        CellSet::ALL.filter(|cell| self[cell] == Some(digit))
    }

    /// The digits that the cell's peers hold.
    pub fn seen_from(&self, cell: Cell) -> DigitSet {
        cell.peers().iter().filter_map(|peer| self[peer]).collect()
    }

    /// The cells whose digit a peer also holds.
    pub fn clashes(&self) -> CellSet {
        let mut holders = [CellSet::EMPTY; 9];
        for (cell, digit) in self.digits() {
            holders[digit.index()].insert(cell);
        }
        self.digits()
            .filter(|(cell, digit)| cell.peers().intersects(holders[digit.index()]))
            .map(|(cell, _)| cell)
            .collect()
    }

    pub fn is_solved(&self) -> bool {
        self.filled() == CellSet::ALL && self.clashes().is_empty()
    }

    /// Whether every digit of `other` stands here too.
    pub fn extends(&self, other: &Self) -> bool {
        other.digits().all(|(cell, digit)| self[cell] == Some(digit))
    }

    /// This grid with every cell outside `cells` blank.
    pub fn restricted_to(&self, cells: CellSet) -> Self {
        Self::from_fn(|cell| self[cell].filter(|_| cells.contains(cell)))
    }

    /// The 81-character form, with a blank of the caller's choice.
    pub fn to_line(&self, blank: char) -> String {
        self.0.iter().map(|value| value.map_or(blank, Digit::to_char)).collect()
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl From<[Option<Digit>; Cell::COUNT]> for Grid {
    #[inline]
    fn from(values: [Option<Digit>; Cell::COUNT]) -> Self {
        Self(values)
    }
}

impl ops::Index<Cell> for Grid {
    type Output = Option<Digit>;

    #[inline]
    fn index(&self, cell: Cell) -> &Self::Output {
        &self.0[cell.index()]
    }
}

impl ops::IndexMut<Cell> for Grid {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut Self::Output {
        &mut self.0[cell.index()]
    }
}

impl FromStr for Grid {
    type Err = LineError;

    fn from_str(line: &str) -> Result<Self, LineError> {
        if let Some(symbol) = line.chars().find(|symbol| !matches!(symbol, '.' | '0'..='9')) {
            return Err(LineError::Symbol(symbol));
        }
        let symbols: [u8; Cell::COUNT] =
            line.as_bytes().try_into().map_err(|_| LineError::Length(line.len()))?;
        Ok(Self(symbols.map(|symbol| Digit::from_char(symbol.into()))))
    }
}

impl TryFrom<String> for Grid {
    type Error = LineError;

    fn try_from(line: String) -> Result<Self, LineError> {
        line.parse()
    }
}

impl From<Grid> for String {
    fn from(grid: Grid) -> Self {
        grid.to_line('.')
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_line('.'))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
