//! Counting arguments, which clauses alone can make only at exponential length.
//!
//! A solution pairs each house's cells with the digits, and each digit's rows with the columns.
//! Where no such pairing is left, some `n` cells have fewer than `n` digits between them (Hall's
//! theorem), and that is a conflict to learn from.

use std::array::from_fn;

use super::{
    cover::Cover,
    literal::Literal,
    trail::{Conflict, Trail},
};

/// The row that sits in each column of a table.
type Partners = [Option<u8>; 16];

/// Taking back a guess only restores candidates, so each table's pairing is kept from one check
/// to the next and mended where it has broken.
pub struct Pairings(Vec<Partners>);

impl Pairings {
    pub fn new(cover: &Cover) -> Self {
        let diagonal = |rows| from_fn(|column| (column < rows).then_some(column as u8));
        Self(cover.tables.iter().map(|table| diagonal(table.len() / cover.size)).collect())
    }

    pub fn mend(&mut self, trail: &Trail) -> Result<(), Conflict> {
        let size = trail.cover.size;
        for (table, partners) in trail.cover.tables.iter().zip(&mut self.0) {
            for vacancy in 0..size {
                if let Some(row) = partners[vacancy]
                    && trail.holds(!table[usize::from(row) * size + vacancy])
                {
                    partners[vacancy] = None;
                    let mut path = Path { trail, table, partners, vacancy, seen: [false; 16] };
                    if !path.seat(row) {
                        let conflict = path.ways_out(row);
                        partners[vacancy] = Some(row);
                        return Err(conflict);
                    }
                }
            }
        }
        Ok(())
    }
}

/// The search for a chain of rows that can each move over, the last of them into a free column.
struct Path<'a> {
    trail: &'a Trail<'a>,
    table: &'a [Literal],
    partners: &'a mut Partners,
    vacancy: usize,
    seen: [bool; 16],
}

impl Path<'_> {
    fn seat(&mut self, row: u8) -> bool {
        let size = self.trail.cover.size;
        for column in (self.vacancy..size).chain(0..self.vacancy) {
            let entry = self.table[usize::from(row) * size + column];
            if !self.seen[column] && !self.trail.holds(!entry) {
                self.seen[column] = true;
                if self.partners[column].is_none_or(|sitting| self.seat(sitting)) {
                    self.partners[column] = Some(row);
                    return true;
                }
            }
        }
        false
    }

    /// After a failure, the rows visited outnumber the columns seen, so one of them needs another.
    fn ways_out(&self, unseated: u8) -> Conflict {
        let size = self.trail.cover.size;
        let columns = |seen| (0..size).filter(move |&column| self.seen[column] == seen);
        let visited = columns(true).filter_map(|column| self.partners[column]).chain([unseated]);
        let exits = |row| columns(false).map(move |at| self.table[usize::from(row) * size + at]);
        visited.flat_map(exits).collect()
    }
}
