use std::fmt;

use serde::{Deserialize, Serialize};

use super::write;
use crate::{
    grid::{Cell, Grid},
    rules::Setup,
};

/// A puzzle of any kind, as a text gave it. It displays as its [puzzle line](super::puzzle_line).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Imported {
    body: Body,
    entered: Vec<usize>,
}

/// Classic collections run to millions of puzzles, so theirs take no allocation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Body {
    Classic(Grid),
    Other(Box<Setup>),
}

impl Imported {
    /// All its digits, if it is a classic 9x9.
    pub const fn as_classic(&self) -> Option<&Grid> {
        match &self.body {
            Body::Classic(grid) => Some(grid),
            Body::Other(_) => None,
        }
    }

    /// Its rules and all its digits, whatever its kind.
    pub fn to_setup(&self) -> Setup {
        match &self.body {
            Body::Classic(grid) => Setup::from(*grid),
            Body::Other(setup) => Setup::clone(setup),
        }
    }

    /// The cells whose digits the text marks as a player's, and not as givens.
    pub fn entered(&self) -> &[usize] {
        &self.entered
    }

    /// The puzzle with its givens alone.
    pub fn without_entries(mut self) -> Self {
        for cell in self.entered.drain(..) {
            match (&mut self.body, Cell::new(cell)) {
                (Body::Classic(grid), Some(cell)) => grid[cell] = None,
                (Body::Classic(_), None) => {}
                (Body::Other(setup), _) => setup.erase(cell),
            }
        }
        self
    }

    pub(super) fn with_entries(self, entered: Vec<usize>) -> Self {
        Self { entered, ..self }
    }
}

impl From<Grid> for Imported {
    fn from(grid: Grid) -> Self {
        Self { body: Body::Classic(grid), entered: Vec::new() }
    }
}

impl From<Setup> for Imported {
    fn from(setup: Setup) -> Self {
        let body = setup.to_classic().map_or_else(|| Body::Other(setup.into()), Body::Classic);
        Self { body, entered: Vec::new() }
    }
}

impl fmt::Display for Imported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.body {
            Body::Classic(grid) => grid.fmt(f),
            Body::Other(setup) => f.write_str(&write::f_puzzles(setup, &self.entered)),
        }
    }
}
