//! The solver to read first: propagation to a fixed point, then depth-first search.
//!
//! It is the oracle in tests and the baseline in benchmarks. Some sparse grids stall it.

use super::Verdict;
use crate::grid::{Candidates, CellSet, Digit, DigitSet, Grid, House};

pub fn solve(grid: &Grid) -> Verdict {
    let clashes = grid.clashes();
    if !clashes.is_empty() {
        return Verdict::Conflict(clashes);
    }
    match solutions(grid, 2)[..] {
        [] => Verdict::Unsolvable,
        [only] => Verdict::Unique(only),
        [first, ..] => Verdict::Multiple(first),
    }
}

/// Distinct solutions of the grid, at most `limit` of them.
pub fn solutions(grid: &Grid, limit: usize) -> Vec<Grid> {
    let options = Candidates::from_fn(|cell| grid[cell].map_or(DigitSet::ALL, DigitSet::only));
    let mut found = Vec::new();
    Position { options, open: CellSet::ALL }.search(limit, &mut found);
    found
}

struct Contradiction;

#[derive(Clone, Copy, PartialEq)]
struct Position {
    options: Candidates,
    /// The cells whose digit has not yet been struck from their peers.
    open: CellSet,
}

impl Position {
    fn search(mut self, limit: usize, found: &mut Vec<Grid>) {
        if found.len() >= limit || self.propagate().is_err() {
            return;
        }
        let Some(cell) = self.open.iter().min_by_key(|&cell| self.options[cell].len()) else {
            found.push(Grid::from_fn(|cell| self.options[cell].single()));
            return;
        };
        for digit in self.options[cell] {
            let mut guess = self;
            guess.options[cell] = DigitSet::only(digit);
            guess.search(limit, found);
        }
    }

    fn propagate(&mut self) -> Result<(), Contradiction> {
        loop {
            let before = *self;
            self.strike_placed_digits()?;
            for house in House::all() {
                self.place_hidden_singles(house)?;
                self.strike_naked_pairs(house);
            }
            if *self == before {
                return Ok(());
            }
        }
    }

    /// A placed digit leaves its peers.
    fn strike_placed_digits(&mut self) -> Result<(), Contradiction> {
        for cell in self.open {
            match self.options[cell].len() {
                0 => return Err(Contradiction),
                1 => {
                    self.open.remove(cell);
                    self.strike(self.options[cell], cell.peers());
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// A digit with one place in a house goes there.
    fn place_hidden_singles(&mut self, house: House) -> Result<(), Contradiction> {
        for digit in Digit::all() {
            let places = self.options.places(digit, house.cells());
            if places.is_empty() {
                return Err(Contradiction);
            }
            if let Some(cell) = places.single() {
                self.options[cell] = DigitSet::only(digit);
            }
        }
        Ok(())
    }

    /// Two cells of a house with the same two options use both up.
    fn strike_naked_pairs(&mut self, house: House) {
        for cell in house.cells() {
            let pair = self.options[cell];
            if pair.len() == 2 {
                let holders = house.cells().filter(|other| self.options[other] == pair);
                if holders.len() == 2 {
                    self.strike(pair, house.cells() - holders);
                }
            }
        }
    }

    fn strike(&mut self, digits: DigitSet, cells: CellSet) {
        for cell in cells {
            self.options[cell] -= digits;
        }
    }
}
