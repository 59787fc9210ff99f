//! What follows from one cage's sum.

use super::{Evidence, Found, blocked::Obstacle, remainder::Remainder};
use crate::{
    grid::generic::{Digit, DigitSet},
    logic::{Tactic, marks::Marks, position::Position, step::Cost},
};

#[derive(Clone, Debug)]
pub enum Finding<const C: usize> {
    LastCell,
    /// Some digits are in no combination.
    Unused,
    /// Some candidates leave the other cells no way to complete the sum.
    Misfits,
    /// The digit is in every combination.
    Required(Digit<C>),
    /// These combinations fail outside the cage.
    Blocked(Vec<(DigitSet<C>, Obstacle<C>)>),
}

pub fn last_cell<const C: usize>(position: &Position<C>, found: &mut Found<C>) {
    for it in Remainder::all(position) {
        if let Some(cell) = it.cells.single()
            && let Some(digit) = it.required().first()
        {
            let cost = Cost::new(11, it.cage.cells().len());
            let evidence = || Evidence::Cage(it, Finding::LastCell);
            found.place(Tactic::LastInCage, cost, (cell, digit), evidence);
        }
    }
}

pub fn only_combination<const C: usize>(position: &Position<C>, found: &mut Found<C>) {
    for it in Remainder::all(position).filter(|it| it.combinations().nth(1).is_none()) {
        remove_unused(it, Tactic::OnlyCombination, 14, found);
    }
}

pub fn combinations<const C: usize>(position: &Position<C>, found: &mut Found<C>) {
    for it in Remainder::all(position).filter(|it| it.combinations().nth(1).is_some()) {
        remove_unused(it, Tactic::Combinations, 18, found);
    }
}

fn remove_unused<const C: usize>(
    it: Remainder<C>,
    tactic: Tactic,
    tenths: u8,
    found: &mut Found<C>,
) {
    let unused = it.combinations().fold(it.digits, |unused, digits| unused - digits);
    if !unused.is_empty() {
        let cost = Cost::new(tenths, it.cells.len() * it.combinations().count());
        let marks = Marks::of(it.cells, unused);
        found.remove(tactic, cost, marks, || Evidence::Cage(it, Finding::Unused));
    }
}

/// A digit that the cage must hold, with one place left there.
pub fn single<const C: usize>(position: &Position<C>, found: &mut Found<C>) {
    for it in Remainder::all(position).filter(|it| it.cells.len() > 1) {
        for digit in it.required() {
            if let Some(cell) = (position.places(digit) & it.cells).single() {
                let cost = Cost::new(17, it.combinations().count());
                let evidence = || Evidence::Cage(it, Finding::Required(digit));
                found.place(Tactic::SingleInCage, cost, (cell, digit), evidence);
            }
        }
    }
}

/// A digit that the cage must hold, which no cell that sees all its places there can.
pub fn required<const C: usize>(position: &Position<C>, found: &mut Found<C>) {
    for it in Remainder::all(position) {
        for digit in it.required() {
            let places = position.places(digit) & it.cells;
            let targets = position.tables.seen_by_all(places) & position.places(digit);
            if places.len() > 1 && !targets.is_empty() {
                let cost = Cost::new(22, it.combinations().count());
                let evidence = || Evidence::Cage(it, Finding::Required(digit));
                found.remove(Tactic::RequiredDigit, cost, Marks::one(targets, digit), evidence);
            }
        }
    }
}

pub fn partners<const C: usize>(position: &Position<C>, found: &mut Found<C>) {
    for it in Remainder::all(position).filter(|it| it.cells.len() == 2) {
        remove_misfits(position, it, Tactic::Partners, 20, found);
    }
}

pub fn arrangements<const C: usize>(position: &Position<C>, found: &mut Found<C>) {
    for it in Remainder::all(position).filter(|it| it.cells.len() > 2) {
        let tenths = if it.cells.len() == 3 { 29 } else { 31 };
        remove_misfits(position, it, Tactic::Arrangements, tenths, found);
    }
}

fn remove_misfits<const C: usize>(
    position: &Position<C>,
    it: Remainder<C>,
    tactic: Tactic,
    tenths: u8,
    found: &mut Found<C>,
) {
    let cost = Cost::new(tenths, it.cells.len() * it.combinations().count());
    let marks = it.misfits(position).collect();
    found.remove(tactic, cost, marks, || Evidence::Cage(it, Finding::Misfits));
}
