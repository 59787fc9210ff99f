//! A cell with one digit left, or a digit with one cell left.

use super::{Evidence, Found};
use crate::{
    grid::{Digit, House, HouseKind},
    logic::{
        Position, Technique,
        geometry::{boxes_then_lines, houses_of, lines},
        step::Cost,
    },
};

pub fn last_digit(position: &Position, found: &mut Found) {
    for house in boxes_then_lines() {
        if let Some(cell) = (position.open() & house.cells()).single()
            && let Some(digit) = position.digits(cell).single()
        {
            let evidence = || Evidence::LastDigit(house);
            found.place(Technique::LastDigit, Cost::new(10, 1), (cell, digit), evidence);
        }
    }
}

pub fn hidden_in_box(position: &Position, found: &mut Found) {
    hidden(position, houses_of(HouseKind::Block), 12, found);
}

pub fn hidden_in_line(position: &Position, found: &mut Found) {
    hidden(position, lines(), 15, found);
}

fn hidden(position: &Position, houses: impl Iterator<Item = House>, tenths: u8, found: &mut Found) {
    for house in houses {
        // The fuller the house, the sooner the eye finds it.
        let cost = Cost::new(tenths, (position.open() & house.cells()).len());
        for digit in Digit::all() {
            if let Some(cell) = position.places_in(digit, house).single() {
                let evidence = || Evidence::HiddenSingle(house);
                found.place(Technique::HiddenSingle, cost, (cell, digit), evidence);
            }
        }
    }
}

pub fn naked(position: &Position, found: &mut Found) {
    for cell in position.sparse_cells().0 {
        let gaps = cell.houses().map(|house| (position.open() & house.cells()).len());
        let cost = Cost::new(23, gaps.into_iter().fold(9, usize::min));
        for digit in position.digits(cell) {
            found.place(Technique::NakedSingle, cost, (cell, digit), || Evidence::NakedSingle);
        }
    }
}
