//! Depth-first search for every kind, on sixteen boards at once.
//!
//! Each lane of a vector holds a different branch of the search. A sweep applies every rule to
//! all of them with no jump that depends on a candidate, which costs a fraction of chasing each
//! change. After it, each lane goes on, guesses, or takes another branch from the stack.

mod blame;
mod bounds;
mod distinct;
mod equations;
mod model;
#[cfg(test)]
mod tests;
mod vector;

use blame::Blame;
use bounds::Bounds;
use distinct::Holdings;
pub use model::Model;
use vector::{Boards, Failures, LANES, Vector, ZERO};

use super::budget::{Budget, OutOfBudget, Search};

/// A lane guesses once a sweep removes no more candidates than this, as the rest follow anyway.
const SLACKENING: i16 = 6;

/// Yields each solution once.
pub struct Sweeper<'a> {
    model: &'a Model,
    boards: Box<Boards>,
    /// How many candidates each lane had before the last sweep. `None` for an idle one.
    lanes: [Option<i16>; LANES],
    /// The candidates of the branches that wait, one board after another.
    stack: Vec<i16>,
    start: Vec<i16>,
    holdings: Holdings,
    bounds: Bounds,
    blame: Blame,
    solutions: Vec<Vec<u8>>,
}

impl<'a> Sweeper<'a> {
    /// `candidates` has a bit for each digit that a cell may hold.
    pub fn new(model: &'a Model, candidates: &[u16]) -> Self {
        let options = |cell| candidates.get(cell).map_or(-1, |&it| it as i16) & model.digits;
        let start: Vec<_> = (0..model.cells).map(options).collect();
        Self {
            model,
            boards: Box::new([ZERO; _]),
            lanes: [None; LANES],
            stack: start.clone(),
            start,
            holdings: Holdings::new(model),
            bounds: Bounds::new(),
            blame: Blame::new(model),
            solutions: Vec::new(),
        }
    }

    /// Takes back every guess and keeps the blame. Solutions may then come again.
    pub fn restart(&mut self) {
        self.stack.clone_from(&self.start);
        self.solutions.clear();
        self.lanes = [None; LANES];
    }

    fn fill_idle_lanes(&mut self) {
        for lane in 0..LANES {
            if self.lanes[lane].is_none() && !self.stack.is_empty() {
                let branch = self.stack.drain(self.stack.len() - self.model.cells..);
                for (cell, options) in self.boards.iter_mut().zip(branch) {
                    cell.as_mut_array()[lane] = options;
                }
                self.holdings.forget(lane);
                self.lanes[lane] = Some(i16::MAX);
            }
        }
    }

    fn sweep(&mut self) {
        let mut failures = Failures::default();
        self.holdings.sweep(self.model, &mut self.boards, &mut failures);
        self.bounds.sweep(self.model, &mut self.boards, &mut failures);
        let survey = self.blame.survey(&self.boards[..self.model.cells], &mut failures);
        for lane in 0..LANES {
            let Some(before) = self.lanes[lane] else { continue };
            let left = survey.candidates(lane);
            self.lanes[lane] = match (failures.rule(lane), survey.best_cell(lane)) {
                (Some(rule), _) => {
                    self.blame.charge(self.model, rule);
                    None
                }
                // Only a sweep that changes nothing has checked every rule against these digits.
                (None, None) if left == before => {
                    let digit = |options: i16| options.trailing_zeros() as u8 + 1;
                    self.solutions.push(board(&self.boards, self.model, lane).map(digit).collect());
                    None
                }
                (None, Some(cell)) if before - left <= SLACKENING => {
                    Some(left - self.guess(lane, cell))
                }
                (None, _) => Some(left),
            };
        }
    }

    /// Tries the cell's middle digit, and returns how many others wait on the stack.
    fn guess(&mut self, lane: usize, cell: usize) -> i16 {
        let options = self.boards[cell].as_array()[lane];
        let rest = (0..options.count_ones() / 2).fold(options, |it, _| it & it.wrapping_sub(1));
        let others = options ^ (rest & rest.wrapping_neg());
        let start = self.stack.len();
        self.stack.extend(board(&self.boards, self.model, lane));
        self.stack[start + cell] = others;
        self.boards[cell].as_mut_array()[lane] = options ^ others;
        others.count_ones() as i16
    }
}

impl Search for Sweeper<'_> {
    fn next_solution(&mut self, budget: &mut Budget) -> Result<Option<Vec<u8>>, OutOfBudget> {
        while self.solutions.is_empty() {
            self.fill_idle_lanes();
            if self.lanes == [None; LANES] {
                break;
            }
            budget.check()?;
            budget.spend(self.model.steps);
            self.sweep();
        }
        Ok(self.solutions.pop())
    }
}

fn board(boards: &Boards, model: &Model, lane: usize) -> impl Iterator<Item = i16> {
    boards[..model.cells].iter().map(move |cell: &Vector| cell.as_array()[lane])
}
