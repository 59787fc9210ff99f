//! The entries read so far, less the solutions that are printed with their puzzles.

use std::mem;

use super::{Cause, ReadError, kinds};
use crate::{grid::Grid, text::Imported};

/// A few bytes make an error, so a text can hold millions. Those past this many are only counted.
pub const MOST_ERRORS: usize = 1000;

/// A puzzle with its line.
type Entry = Result<(Imported, usize), ReadError>;

#[derive(Default)]
pub struct Found {
    ready: Vec<Entry>,
    has_board: bool,
    errors: usize,
    /// The last board and its line, while its solution may still follow.
    last: Option<(Grid, usize)>,
    /// A full grid that waits to see whether its puzzle follows.
    held: Option<(Grid, usize)>,
    /// A heading has said that the next board is the last one, partly played.
    state_announced: bool,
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
        if is_full(&grid) && kinds::looks_like_regions(grid.to_line('.').as_bytes()) {
            return self.error(Cause::LoneRegions.at(line));
        }
        self.has_board = true;
        let last = self.last.replace((grid, line));
        let is_state = mem::take(&mut self.state_announced);
        if is_state && last.is_some_and(|(puzzle, _)| grid.extends(&puzzle)) {
            return;
        }
        if !is_full(&grid) {
            self.held.take_if(|(solution, _)| solution.extends(&grid));
        } else if last.is_some_and(|(puzzle, its_line)| {
            (may_be_solution || its_line == line) && grid.extends(&puzzle)
        }) {
            self.last = None;
            return;
        } else if may_be_solution {
            self.release_held();
            self.held = Some((grid, line));
            return;
        }
        self.release_held();
        self.ready.push(Ok((grid.into(), line)));
    }

    /// Adds a puzzle of any kind.
    pub fn puzzle(&mut self, puzzle: Imported, line: usize) {
        self.has_board = true;
        self.last = puzzle.as_classic().map(|&grid| (grid, line));
        self.release_held();
        self.ready.push(Ok((puzzle, line)));
    }

    pub const fn announce_state(&mut self) {
        self.state_announced = true;
    }

    pub fn error(&mut self, error: ReadError) {
        self.errors += 1;
        self.last = None;
        self.release_held();
        if self.errors <= MOST_ERRORS {
            self.ready.push(Err(error));
        }
    }

    /// Counts errors that are known to lie past [`MOST_ERRORS`].
    pub const fn count_errors(&mut self, count: usize) {
        self.errors += count;
    }

    pub const fn has_board(&self) -> bool {
        self.has_board
    }

    /// The board that came last, and its line.
    pub const fn last(&self) -> Option<(Grid, usize)> {
        self.last
    }

    /// Offers a reason for finding nothing. The most telling one is kept.
    pub fn explain_nothing(&mut self, reason: ReadError) {
        let weight = |error: &ReadError| match error.cause {
            Cause::NoPuzzle => 0,
            Cause::EmptyLink => 2,
            _ => 1,
        };
        if self.reason.as_ref().is_none_or(|kept| weight(kept) < weight(&reason)) {
            self.reason = Some(reason);
        }
    }

    /// Adds the last entries, with the error that cut the text short if there is one.
    pub fn finish(&mut self, cut_short: Option<ReadError>) {
        self.release_held();
        if self.errors > MOST_ERRORS {
            self.ready.push(Err(Cause::MoreBroken(self.errors - MOST_ERRORS).anywhere()));
        }
        if let Some(error) = cut_short {
            self.ready.push(Err(error));
        } else if !self.has_board && self.errors == 0 {
            self.ready.push(Err(self.reason.take().unwrap_or(Cause::Empty.anywhere())));
        }
    }

    pub fn drain(&mut self) -> impl ExactSizeIterator<Item = Entry> {
        self.ready.drain(..)
    }

    fn release_held(&mut self) {
        self.ready.extend(self.held.take().map(|(grid, line)| Ok((grid.into(), line))));
    }
}
