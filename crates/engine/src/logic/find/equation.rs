//! A few cells with a known sum or difference. Unlike a cage's, they may repeat a digit.

use crate::{
    grid::generic::CellSet,
    logic::{
        marks::{Mark, Marks},
        position::Position,
    },
};

/// The digits in `added`, less those in `taken`, come to `total`.
#[derive(Clone, Copy, Debug)]
pub struct Equation<const C: usize> {
    pub added: CellSet<C>,
    pub taken: CellSet<C>,
    pub total: usize,
}

impl<const C: usize> Equation<C> {
    /// Beyond this, there are too many ways to try.
    pub const MOST_CELLS: usize = 4;

    pub fn cells(self) -> CellSet<C> {
        self.added | self.taken
    }

    /// Visits each way to fill the cells from their candidates, with the cells in reading order.
    pub fn each_way(self, position: &Position<C>, mut visit: impl FnMut(&[Mark<C>])) {
        let mut way = Vec::with_capacity(Self::MOST_CELLS);
        self.extend(position, self.cells(), self.total as isize, &mut way, &mut visit);
    }

    /// The candidates that no way takes.
    pub fn misfits(self, position: &Position<C>) -> Marks<C> {
        let mut used = Marks::NONE;
        self.each_way(position, |way| way.iter().for_each(|&mark| used.insert(mark)));
        Marks::of(self.cells(), position.tables.digits()) - used
    }

    fn extend(
        self,
        position: &Position<C>,
        cells: CellSet<C>,
        owed: isize,
        way: &mut Vec<Mark<C>>,
        visit: &mut impl FnMut(&[Mark<C>]),
    ) {
        let Some(cell) = cells.first() else { return visit(way) };
        let (rest, sign) = (cells.without(cell), if self.added.contains(cell) { 1 } else { -1 });
        let seen = way.iter().filter(|(other, _)| position.tables.peers(cell).contains(*other));
        for digit in position.digits(cell) - seen.map(|&(_, digit)| digit).collect() {
            let owed = owed - sign * isize::from(digit.get());
            if owed == 0 || !rest.is_empty() {
                way.push((cell, digit));
                self.extend(position, rest, owed, way, visit);
                way.pop();
            }
        }
    }
}
