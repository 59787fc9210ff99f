//! A cell with one digit left, or a digit with one cell left.

use super::{Evidence, Found};
use crate::{
    grid::generic::Digit,
    logic::{Technique, position::Position, step::Cost, tables::Houses},
};

pub fn last_digit<const C: usize>(position: &Position<C>, found: &mut Found<C>) {
    for house in position.tables.blocks_then_lines() {
        if let Some(cell) = (position.open() & house.cells()).single()
            && let Some(digit) = position.digits(cell).single()
        {
            let evidence = || Evidence::LastDigit(house);
            found.place(Technique::LastDigit, Cost::new(10, 1), (cell, digit), evidence);
        }
    }
}

pub fn hidden_in_box<const C: usize>(position: &Position<C>, found: &mut Found<C>) {
    hidden(position, position.tables.blocks(), 12, found);
}

pub fn hidden_in_line<const C: usize>(position: &Position<C>, found: &mut Found<C>) {
    hidden(position, position.tables.lines(), 15, found);
}

fn hidden<const C: usize>(
    position: &Position<C>,
    houses: impl Houses<C>,
    tenths: u8,
    found: &mut Found<C>,
) {
    for house in houses {
        let open = position.open() & house.cells();
        if open.is_empty() {
            continue;
        }
        // The fuller the house, the sooner the eye finds it.
        let cost = Cost::new(tenths, open.len());
        for digit in Digit::all() {
            if let Some(cell) = position.places_in(digit, house).single() {
                let evidence = || Evidence::HiddenSingle(house);
                found.place(Technique::HiddenSingle, cost, (cell, digit), evidence);
            }
        }
    }
}

pub fn naked<const C: usize>(position: &Position<C>, found: &mut Found<C>) {
    for cell in position.sparse_cells().0 {
        let gaps =
            position.tables.houses_of(cell).map(|house| (position.open() & house.cells()).len());
        let cost = Cost::new(23, gaps.fold(usize::MAX, usize::min));
        for digit in position.digits(cell) {
            found.place(Technique::NakedSingle, cost, (cell, digit), || Evidence::NakedSingle);
        }
    }
}
