//! Counting arguments, which clauses alone can make only at exponential length.
//!
//! A solution pairs each house's cells with the digits, and each digit's rows with the columns.
//! Where no such pairing is left, some `n` cells have fewer than `n` digits between them (Hall's
//! theorem), and that is a conflict to learn from.

use std::array::from_fn;

use super::{
    rules::{Literal, candidate},
    trail::{Conflict, Trail},
};
use crate::grid::{Cell, Digit, House};

/// Candidates of which each row and each column has exactly one true.
type Table = [[u16; 9]; 9];

/// Each table, with a row for each of its columns. Taking back a guess only restores candidates, so a
/// pairing is kept from one check to the next and mended where it has broken.
pub struct Pairings(Vec<(Table, [u8; 9])>);

impl Pairings {
    pub fn new() -> Self {
        let houses = House::all().map(|house| {
            let mut table = Table::default();
            for (row, cell) in table.iter_mut().zip(house.cells()) {
                for digit in Digit::all() {
                    row[digit.index()] = candidate(cell, digit) as u16;
                }
            }
            table
        });
        let digits = Digit::all().map(|digit| {
            from_fn(|row| from_fn(|column| candidate(Cell::at(row, column), digit) as u16))
        });
        Self(houses.chain(digits).map(|table| (table, from_fn(|row| row as u8))).collect())
    }

    pub fn mend(&mut self, trail: &Trail) -> Result<(), Conflict> {
        for (table, partners) in &mut self.0 {
            for vacancy in 0..9 {
                let row = usize::from(partners[vacancy]);
                if trail.holds(Literal::struck(table[row][vacancy].into())) {
                    let mut path = Path { trail, table, partners, vacancy, seen: [false; 9] };
                    if !path.seat(row) {
                        return Err(path.ways_out());
                    }
                }
            }
        }
        Ok(())
    }
}

/// The search for a chain of rows that can each move over, the last of them into the vacancy.
struct Path<'a> {
    trail: &'a Trail,
    table: &'a Table,
    partners: &'a mut [u8; 9],
    vacancy: usize,
    seen: [bool; 9],
}

impl Path<'_> {
    fn seat(&mut self, row: usize) -> bool {
        for column in (self.vacancy..9).chain(0..self.vacancy) {
            let candidate = self.table[row][column].into();
            if !self.seen[column] && !self.trail.holds(Literal::struck(candidate)) {
                self.seen[column] = true;
                if column == self.vacancy || self.seat(self.partners[column].into()) {
                    self.partners[column] = row as u8;
                    return true;
                }
            }
        }
        false
    }

    /// After a failure, the rows visited outnumber the columns seen, so one of them needs another.
    fn ways_out(&self) -> Conflict {
        let mut literals = Vec::new();
        for visited in (0..9).filter(|&column| self.seen[column] || column == self.vacancy) {
            let row = &self.table[usize::from(self.partners[visited])];
            let unseen = (0..9).filter(|&column| !self.seen[column]);
            literals.extend(unseen.map(|column| Literal::placed(row[column].into())));
        }
        literals
    }
}
