//! Pointing and claiming: a digit's places in one house all lie in another.

use super::{Evidence, Found};
use crate::{
    grid::{Digit, House, HouseKind},
    logic::{
        Position, Technique,
        geometry::{houses_holding, houses_of, lines},
        marks::Marks,
        step::Cost,
    },
};

#[derive(Clone, Copy, Debug)]
pub struct Intersection {
    pub digit: Digit,
    /// The house whose places for the digit all lie in `cover`.
    pub base: House,
    pub cover: House,
    /// In a direct step, the house that is left with one place for the digit.
    pub single_in: Option<House>,
}

pub fn pointing(position: &Position, found: &mut Found) {
    each(position, houses_of(HouseKind::Block), |it| it.remove(Technique::Pointing, 26, found));
}

pub fn claiming(position: &Position, found: &mut Found) {
    each(position, lines(), |it| it.remove(Technique::Claiming, 28, found));
}

pub fn direct_pointing(position: &Position, found: &mut Found) {
    let boxes = houses_of(HouseKind::Block);
    each(position, boxes, |it| it.place(position, Technique::DirectPointing, 17, found));
}

pub fn direct_claiming(position: &Position, found: &mut Found) {
    each(position, lines(), |it| it.place(position, Technique::DirectClaiming, 19, found));
}

fn each(
    position: &Position,
    bases: impl Iterator<Item = House>,
    mut visit: impl FnMut(Intersection),
) {
    for base in bases {
        for digit in Digit::all() {
            let places = position.places_in(digit, base);
            if matches!(places.len(), 2 | 3) {
                houses_holding(places)
                    .filter(|&cover| position.places_in(digit, cover) != places)
                    .for_each(|cover| visit(Intersection { digit, base, cover, single_in: None }));
            }
        }
    }
}

impl Intersection {
    fn remove(self, technique: Technique, tenths: u8, found: &mut Found) {
        let marks = Marks::one(self.cover.cells() - self.base.cells(), self.digit);
        found.remove(technique, Cost::new(tenths, 1), marks, || Evidence::Intersection(self));
    }

    fn place(self, position: &Position, technique: Technique, tenths: u8, found: &mut Found) {
        for house in houses_of(self.base.kind()).filter(|&house| house != self.base) {
            let places = position.places_in(self.digit, house);
            if places.intersects(self.cover.cells())
                && let Some(cell) = (places - self.cover.cells()).single()
            {
                let evidence = || Evidence::Intersection(Self { single_in: Some(house), ..self });
                found.place(technique, Cost::new(tenths, 1), (cell, self.digit), evidence);
            }
        }
    }
}
