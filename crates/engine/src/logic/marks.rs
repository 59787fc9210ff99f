use std::{array, ops};

use crate::grid::{Cell, CellSet, Digit, DigitSet};

/// A candidate: a digit in a cell.
pub type Mark = (Cell, Digit);

/// A set of candidates, kept as the cells of each digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks([CellSet; 9]);

impl Marks {
    pub const NONE: Self = Self([CellSet::EMPTY; 9]);

    /// Each of the digits in each of the cells.
    pub fn of(cells: CellSet, digits: DigitSet) -> Self {
        let mut marks = Self::NONE;
        for digit in digits {
            marks[digit] = cells;
        }
        marks
    }

    pub fn one(cells: CellSet, digit: Digit) -> Self {
        Self::of(cells, DigitSet::only(digit))
    }

    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|cells| cells.len()).sum()
    }

    pub fn contains(&self, (cell, digit): Mark) -> bool {
        self[digit].contains(cell)
    }

    pub fn insert(&mut self, (cell, digit): Mark) {
        self[digit].insert(cell);
    }

    pub fn cells(&self) -> CellSet {
        self.0.iter().fold(CellSet::EMPTY, |all, &cells| all | cells)
    }

    pub fn digits(&self) -> DigitSet {
        DigitSet::ALL.filter(|digit| !self[digit].is_empty())
    }

    pub fn iter(self) -> impl Iterator<Item = Mark> {
        Digit::all().flat_map(move |digit| self[digit].iter().map(move |cell| (cell, digit)))
    }
}

impl ops::Index<Digit> for Marks {
    type Output = CellSet;

    #[inline]
    fn index(&self, digit: Digit) -> &CellSet {
        &self.0[digit.index()]
    }
}

impl ops::IndexMut<Digit> for Marks {
    #[inline]
    fn index_mut(&mut self, digit: Digit) -> &mut CellSet {
        &mut self.0[digit.index()]
    }
}

impl ops::BitAnd for Marks {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|index| self.0[index] & other.0[index]))
    }
}

impl ops::BitOr for Marks {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|index| self.0[index] | other.0[index]))
    }
}

impl ops::BitOrAssign for Marks {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl ops::Sub for Marks {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|index| self.0[index] - other.0[index]))
    }
}
