use std::ops;

use crate::grid::generic::{Cell, CellSet, Digit, DigitSet, PerDigit};

/// A candidate: a digit in a cell.
pub type Mark<const C: usize> = (Cell<C>, Digit<C>);

/// A set of candidates, kept as the cells of each digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marks<const C: usize>(PerDigit<CellSet<C>, C>);

impl<const C: usize> Marks<C> {
    pub const NONE: Self = Self(PerDigit::filled(CellSet::EMPTY));

    /// Each of the digits in each of the cells.
    pub fn of(cells: CellSet<C>, digits: DigitSet<C>) -> Self {
        let mut marks = Self::NONE;
        for digit in digits {
            marks[digit] = cells;
        }
        marks
    }

    pub fn one(cells: CellSet<C>, digit: Digit<C>) -> Self {
        Self::of(cells, DigitSet::only(digit))
    }

    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    pub fn len(&self) -> usize {
        self.0.values().iter().map(|cells| cells.len()).sum()
    }

    pub fn contains(&self, (cell, digit): Mark<C>) -> bool {
        self[digit].contains(cell)
    }

    pub fn insert(&mut self, (cell, digit): Mark<C>) {
        self[digit].insert(cell);
    }

    pub fn cells(&self) -> CellSet<C> {
        self.0.values().iter().fold(CellSet::EMPTY, |all, &cells| all | cells)
    }

    pub fn digits(&self) -> DigitSet<C> {
        DigitSet::ALL.filter(|digit| !self[digit].is_empty())
    }

    pub fn iter(self) -> impl Iterator<Item = Mark<C>> {
        Digit::all().flat_map(move |digit| self[digit].iter().map(move |cell| (cell, digit)))
    }

    #[inline]
    fn combined(
        mut self,
        other: &Self,
        combine: impl Fn(CellSet<C>, CellSet<C>) -> CellSet<C>,
    ) -> Self {
        for (ours, &theirs) in self.0.values_mut().iter_mut().zip(other.0.values()) {
            *ours = combine(*ours, theirs);
        }
        self
    }
}

impl<const C: usize> ops::Index<Digit<C>> for Marks<C> {
    type Output = CellSet<C>;

    #[inline]
    fn index(&self, digit: Digit<C>) -> &CellSet<C> {
        &self.0[digit]
    }
}

impl<const C: usize> ops::IndexMut<Digit<C>> for Marks<C> {
    #[inline]
    fn index_mut(&mut self, digit: Digit<C>) -> &mut CellSet<C> {
        &mut self.0[digit]
    }
}

impl<const C: usize> ops::BitAnd for Marks<C> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combined(&other, |ours, theirs| ours & theirs)
    }
}

impl<const C: usize> ops::BitOr for Marks<C> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combined(&other, |ours, theirs| ours | theirs)
    }
}

impl<const C: usize> ops::BitOrAssign for Marks<C> {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const C: usize> ops::Sub for Marks<C> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combined(&other, |ours, theirs| ours - theirs)
    }
}

impl<const C: usize> FromIterator<Mark<C>> for Marks<C> {
    fn from_iter<I: IntoIterator<Item = Mark<C>>>(members: I) -> Self {
        let mut marks = Self::NONE;
        members.into_iter().for_each(|mark| marks.insert(mark));
        marks
    }
}
