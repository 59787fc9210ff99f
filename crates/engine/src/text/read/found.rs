//! The entries read so far, less the solutions that are printed with their puzzles.

use super::{Cause, Entry, ReadError};
use crate::grid::Grid;

#[derive(Default)]
pub struct Found {
    ready: Vec<Entry>,
    any: bool,
    /// The last board and its line, while its solution may still follow.
    last: Option<(Grid, usize)>,
    /// A full grid that waits to see whether its puzzle follows.
    held: Option<Grid>,
    /// What to say if the text holds nothing.
    reason: Option<ReadError>,
}

pub fn is_full(grid: &Grid) -> bool {
    !grid.values().contains(&None)
}

impl Found {
    /// Adds a board. A full one is left out if it completes its neighbour, provided that the two
    /// share a line or it `may_be_solution`. In a plain list, every line counts.
    pub fn board(&mut self, grid: Grid, line: usize, may_be_solution: bool) {
        self.any = true;
        let last = self.last.replace((grid, line));
        if !is_full(&grid) {
            self.held.take_if(|solution| solution.extends(&grid));
        } else if last.is_some_and(|(puzzle, its_line)| {
            (may_be_solution || its_line == line) && grid.extends(&puzzle)
        }) {
            self.last = None;
            return;
        } else if may_be_solution {
            return self.ready.extend(self.held.replace(grid).map(Ok));
        }
        self.push(Ok(grid));
    }

    pub fn error(&mut self, error: ReadError) {
        self.any = true;
        self.last = None;
        self.push(Err(error));
    }

    /// The line of the board that came last.
    pub fn last_line(&self) -> Option<usize> {
        self.last.map(|(_, line)| line)
    }

    /// Offers a reason for finding nothing. The most telling one is kept.
    pub fn explain_nothing(&mut self, reason: ReadError) {
        let weight = |error: &ReadError| match error.cause {
            Cause::NoPuzzle => 0,
            Cause::EmptyLink => 2,
            Cause::NotText => 3,
            _ => 1,
        };
        if self.reason.as_ref().is_none_or(|kept| weight(kept) < weight(&reason)) {
            self.reason = Some(reason);
        }
    }

    pub fn finish(&mut self) {
        self.ready.extend(self.held.take().map(Ok));
        if !self.any {
            self.ready.push(Err(self.reason.take().unwrap_or(Cause::Empty.anywhere())));
        }
    }

    pub fn drain(&mut self) -> impl ExactSizeIterator<Item = Entry> {
        self.ready.drain(..)
    }

    fn push(&mut self, entry: Entry) {
        self.ready.extend(self.held.take().map(Ok));
        self.ready.push(entry);
    }
}
