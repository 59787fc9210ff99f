//! Deadly patterns: cells whose candidates, but for some extras, could be filled in two ways or not
//! at all. A puzzle with one solution must take one of the extras.

use super::{Evidence, Found, subsets::Subset};
use crate::{
    grid::{Cell, CellSet, Digit, DigitSet, House},
    logic::{
        Position, Technique,
        geometry::{houses_holding, pick, seen_by_all, tight_choices},
        marks::Marks,
        step::Cost,
    },
};

#[derive(Clone, Copy, Debug)]
pub struct Deadly {
    pub shape: Shape,
    pub cells: CellSet,
    pub extras: Marks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Rectangle(DigitSet),
    Loop(DigitSet),
    /// Two candidates in every empty cell, and two places for every digit in every house.
    Grave,
}

/// What follows from needing one of the extras.
#[derive(Clone, Copy, Debug)]
pub enum Escape {
    OneCell,
    OneDigit(Digit),
    /// The extras act as one more cell of a naked subset.
    Subset(Subset),
    /// One of the two cells with extras must hold this digit, so the other must hold an extra.
    Locked(Digit, House),
    /// The digit forms an X-wing on the rectangle, in these lines.
    Crossed(Digit, [House; 2]),
    /// In this corner's row and column, the digit lies only in the rectangle.
    Hidden(Digit, Cell),
}

impl Deadly {
    pub fn offer(self, escape: Escape, marks: Marks, found: &mut Found) {
        let (technique, tenths) = self.classify(escape);
        let cost = Cost::new(tenths, self.extras.len());
        found.remove(technique, cost, marks, || Evidence::Deadly(Box::new(self), escape));
    }

    /// Offers the deductions that hold for every shape.
    pub fn escape(self, position: &Position, found: &mut Found) {
        let (cells, digits) = (self.extras.cells(), self.extras.digits());
        if let Some(cell) = cells.single() {
            return self.escape_in(cell, found);
        }
        if let Some(digit) = digits.single() {
            self.offer(Escape::OneDigit(digit), Marks::one(seen_by_all(cells), digit), found);
        }
        for house in houses_holding(cells) {
            self.escape_by_subset(position, house, found);
            let locked = |digit| position.places_in(digit, house).is_subset(cells);
            for digit in (position.digits_in(cells) - digits).filter(locked) {
                if cells.len() == 2 {
                    let marks = Marks::of(cells, DigitSet::ALL.without(digit)) - self.extras;
                    self.offer(Escape::Locked(digit, house), marks, found);
                }
            }
        }
    }

    fn escape_in(self, cell: Cell, found: &mut Found) {
        let digits = self.extras.digits();
        if let (Shape::Grave, Some(digit)) = (self.shape, digits.single()) {
            let evidence = || Evidence::Deadly(Box::new(self), Escape::OneCell);
            found.place(Technique::BugPlusOne, Cost::new(56, 1), (cell, digit), evidence);
        } else {
            self.offer(Escape::OneCell, Marks::of(CellSet::only(cell), !digits), found);
        }
    }

    fn escape_by_subset(self, position: &Position, house: House, found: &mut Found) {
        let others = (position.open() & house.cells()) - self.extras.cells();
        let extras = self.extras.digits();
        let mut sets = [0; 9];
        for (set, cell) in sets.iter_mut().zip(others) {
            *set = (position.digits(cell) | extras).bits();
        }
        for size in 1..others.len().min(5) {
            tight_choices(&sets, size, size + 1, &mut |chosen, digits| {
                let (cells, digits) = (pick(others, chosen).collect(), DigitSet::from_bits(digits));
                let mut marks = Marks::NONE;
                for digit in digits {
                    let holders = (cells & position.places(digit)) | self.extras[digit];
                    marks[digit] = seen_by_all(holders);
                }
                self.offer(Escape::Subset(Subset { house, cells, digits }), marks, found);
            });
        }
    }

    fn classify(&self, escape: Escape) -> (Technique, u8) {
        let subset = if let Escape::Subset(subset) = escape { subset.cells.len() as u8 } else { 0 };
        let in_line = houses_holding(self.extras.cells()).next().is_some();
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
