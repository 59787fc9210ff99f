//! Pointing and claiming: a digit's places in one house all lie in another.

use super::{Evidence, Found};
use crate::{
    grid::generic::Digit,
    logic::{Tactic, Technique, marks::Marks, position::Position, step::Cost},
    topology::House,
};

#[derive(Clone, Copy, Debug)]
pub struct Intersection<const C: usize> {
    pub digit: Digit<C>,
    /// The house whose places for the digit all lie in `cover`.
    pub base: House<C>,
    pub cover: House<C>,
    /// In a direct step, the house that is left with one place for the digit.
    pub single_in: Option<House<C>>,
}

pub fn pointing<const C: usize>(position: &Position<C>, found: &mut Found<C>) {
    each(position, position.tables.blocks(), |it| it.remove(Technique::Pointing, 26, found));
}

pub fn claiming<const C: usize>(position: &Position<C>, found: &mut Found<C>) {
    each(position, position.tables.lines(), |it| it.remove(Technique::Claiming, 28, found));
}

pub fn direct_pointing<const C: usize>(position: &Position<C>, found: &mut Found<C>) {
    let boxes = position.tables.blocks();
    each(position, boxes, |it| it.place(position, Technique::DirectPointing, 17, found));
}

pub fn direct_claiming<const C: usize>(position: &Position<C>, found: &mut Found<C>) {
    each(position, position.tables.lines(), |it| {
        it.place(position, Technique::DirectClaiming, 19, found);
    });
}

/// The same idea where the cells that see all of a digit's places do not make up a house. Rows,
/// columns and boxes alone never allow that.
pub fn common_peer<const C: usize>(position: &Position<C>, found: &mut Found<C>) {
    if !position.tables.is_variant {
        return;
    }
    for house in position.tables.blocks_then_lines() {
        for digit in position.digits_in(house.cells()) {
            let places = position.places_in(digit, house);
            let targets = position.tables.seen_by_all(places) & position.places(digit);
            if places.len() > 1 && !targets.is_empty() {
                let (cost, marks) = (Cost::new(29, places.len()), Marks::one(targets, digit));
                found
                    .remove(Tactic::CommonPeer, cost, marks, || Evidence::CommonPeer(house, digit));
            }
        }
    }
}

fn each<const C: usize>(
    position: &Position<C>,
    bases: impl Iterator<Item = House<C>>,
    mut visit: impl FnMut(Intersection<C>),
) {
    for base in bases {
        for digit in Digit::all() {
            let places = position.places_in(digit, base);
            if (2..=position.tables.widest_overlap).contains(&places.len()) {
                position
                    .tables
                    .houses_holding(places)
                    .filter(|&cover| position.places_in(digit, cover) != places)
                    .for_each(|cover| visit(Intersection { digit, base, cover, single_in: None }));
            }
        }
    }
}

impl<const C: usize> Intersection<C> {
    fn remove(self, technique: Technique, tenths: u8, found: &mut Found<C>) {
        let marks = Marks::one(self.cover.cells() - self.base.cells(), self.digit);
        found.remove(technique, Cost::new(tenths, 1), marks, || Evidence::Intersection(self));
    }

    fn place(self, position: &Position<C>, technique: Technique, tenths: u8, found: &mut Found<C>) {
        let cleared = self.cover.cells() - self.base.cells();
        for &house in position.tables.alongside(self.base) {
            let places = position.places_in(self.digit, house);
            if places.intersects(cleared)
                && let Some(cell) = (places - cleared).single()
            {
                let evidence = || Evidence::Intersection(Self { single_in: Some(house), ..self });
                found.place(technique, Cost::new(tenths, 1), (cell, self.digit), evidence);
            }
        }
    }
}
