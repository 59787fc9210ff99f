//! Deadly patterns: cells whose candidates, but for some extras, could be filled in two ways or not
//! at all. A puzzle with one solution must take one of the extras.

use super::{Evidence, Found, subsets::Subset};
use crate::{
    grid::generic::{Cell, CellSet, Digit, DigitSet},
    logic::{
        Technique,
        choices::{pick, tight_choices},
        marks::Marks,
        position::Position,
        step::Cost,
    },
    topology::House,
};

#[derive(Clone, Copy, Debug)]
pub struct Deadly<const C: usize> {
    pub shape: Shape<C>,
    pub cells: CellSet<C>,
    pub extras: Marks<C>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape<const C: usize> {
    Rectangle(DigitSet<C>),
    Loop(DigitSet<C>),
    /// Two candidates in every empty cell, and two places for every digit in every house.
    Grave,
}

/// What follows from needing one of the extras.
#[derive(Clone, Copy, Debug)]
pub enum Escape<const C: usize> {
    OneCell,
    OneDigit(Digit<C>),
    /// The extras act as one more cell of a naked subset.
    Subset(Subset<C>),
    /// One of the two cells with extras must hold this digit, so the other must hold an extra.
    Locked(Digit<C>, House<C>),
    /// The digit forms an X-wing on the rectangle, in these lines.
    Crossed(Digit<C>, [House<C>; 2]),
    /// In this corner's row and column, the digit lies only in the rectangle.
    Hidden(Digit<C>, Cell<C>),
}

impl<const C: usize> Deadly<C> {
    pub fn offer(
        self,
        position: &Position<C>,
        escape: Escape<C>,
        marks: Marks<C>,
        found: &mut Found<C>,
    ) {
        let (technique, tenths) = self.classify(position, escape);
        let cost = Cost::new(tenths, self.extras.len());
        found.remove(technique, cost, marks, || Evidence::Deadly(Box::new(self), escape));
    }

    /// Offers the deductions that hold for every shape.
    pub fn escape(self, position: &Position<C>, found: &mut Found<C>) {
        let (cells, digits) = (self.extras.cells(), self.extras.digits());
        if let Some(cell) = cells.single() {
            return self.escape_in(position, cell, found);
        }
        if let Some(digit) = digits.single() {
            self.offer(
                position,
                Escape::OneDigit(digit),
                Marks::one(position.tables.seen_by_all(cells), digit),
                found,
            );
        }
        for house in position.tables.houses_holding(cells) {
            self.escape_by_subset(position, house, found);
            let locked = |digit| position.places_in(digit, house).is_subset(cells);
            for digit in (position.digits_in(cells) - digits).filter(locked) {
                if cells.len() == 2 {
                    let marks = Marks::of(cells, DigitSet::ALL.without(digit)) - self.extras;
                    self.offer(position, Escape::Locked(digit, house), marks, found);
                }
            }
        }
    }

    fn escape_in(self, position: &Position<C>, cell: Cell<C>, found: &mut Found<C>) {
        let digits = self.extras.digits();
        if let (Shape::Grave, Some(digit)) = (self.shape, digits.single()) {
            let evidence = || Evidence::Deadly(Box::new(self), Escape::OneCell);
            found.place(Technique::BugPlusOne, Cost::new(56, 1), (cell, digit), evidence);
        } else {
            self.offer(position, Escape::OneCell, Marks::of(CellSet::only(cell), !digits), found);
        }
    }

    fn escape_by_subset(self, position: &Position<C>, house: House<C>, found: &mut Found<C>) {
        let others = (position.open() & house.cells()) - self.extras.cells();
        let extras = self.extras.digits();
        let mut sets = [0; 16];
        for (set, cell) in sets.iter_mut().zip(others) {
            *set = (position.digits(cell) | extras).bits();
        }
        for size in 1..others.len().min(5) {
            tight_choices(&sets[..others.len()], size, size + 1, &mut |chosen, digits| {
                let (cells, digits) = (pick(others, chosen).collect(), DigitSet::from_bits(digits));
                let mut marks = Marks::NONE;
                for digit in digits {
                    let holders = (cells & position.places(digit)) | self.extras[digit];
                    marks[digit] = position.tables.seen_by_all(holders);
                }
                self.offer(position, Escape::Subset(Subset { house, cells, digits }), marks, found);
            });
        }
    }

    fn classify(&self, position: &Position<C>, escape: Escape<C>) -> (Technique, u8) {
        let subset = if let Escape::Subset(subset) = escape { subset.cells.len() as u8 } else { 0 };
        let in_line = position.tables.houses_holding(self.extras.cells()).next().is_some();
        match (self.shape, escape) {
            (Shape::Grave, _) => (Technique::Bug, 57 + subset),
            (Shape::Loop(_), _) => {
                (Technique::UniqueLoop, [46, 47, 50][(self.cells.len() / 2 - 3).min(2)] + subset)
            }
            (_, Escape::OneCell) => (Technique::UniqueRectangle1, 45),
            (_, Escape::OneDigit(_)) if in_line => (Technique::UniqueRectangle2, 45),
            (_, Escape::OneDigit(_)) => (Technique::UniqueRectangle5, 45),
            (_, Escape::Subset(_)) => (Technique::UniqueRectangle3, 44 + subset),
            (_, Escape::Locked(..)) => (Technique::UniqueRectangle4, 45),
            (_, Escape::Crossed(..)) => (Technique::UniqueRectangle6, 46),
            (_, Escape::Hidden(..)) => (Technique::HiddenRectangle, 46),
        }
    }
}
