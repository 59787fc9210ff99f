//! Conflict-driven clause learning: for a puzzle on which the depth-first searches stall.
//!
//! A depth-first search stalls when a contradiction hides in one part of the grid and it guesses
//! in another, refuting the same thing again under each guess. This search traces every dead end
//! to its causes, remembers them as a clause, and guesses where the dead ends have been.

mod activity;
mod analysis;
mod clauses;
mod cover;
mod literal;
mod pairing;
mod propagation;
#[cfg(test)]
mod tests;
mod trail;

use activity::Activity;
use analysis::Analysis;
pub use cover::{Cover, Draft, candidate};
pub use literal::Literal;
use pairing::Pairings;
use rand::Rng;
use trail::{Conflict, Reason, Trail};

use super::budget::{Budget, OutOfBudget, Search};

/// Starting afresh this often keeps a poor first guess from costing much.
const CONFLICTS_PER_RESTART: usize = 12;
/// The clauses kept at first. The limit rises each time that it is met, so the search still ends.
const FIRST_CLAUSE_LIMIT: usize = 2000;
const CLAUSE_LIMIT_RISE: usize = 100;

/// Yields each solution once.
pub struct Learner<'a> {
    trail: Trail<'a>,
    pairings: Pairings,
    activity: Activity,
    analysis: Analysis,
    conflicts: usize,
    clause_limit: usize,
    exhausted: bool,
}

impl<'a> Learner<'a> {
    /// `candidates` has a bit for each digit that a cell may hold.
    pub fn new(cover: &'a Cover, candidates: &[u16]) -> Self {
        let mut trail = Trail::new(cover);
        let size = cover.size;
        for (cell, options) in candidates.iter().enumerate().take(size * size) {
            for digit in (0..size).filter(|digit| options >> digit & 1 == 0) {
                trail.assign(!candidate(size, cell, digit), Reason::Assumed);
            }
        }
        let exhausted = (0..cover.group_count()).any(|group| match *cover.members_of(group) {
            [] => true,
            [only] => trail.force(only, Reason::Assumed).is_err(),
            _ => false,
        });
        Self {
            trail,
            pairings: Pairings::new(cover),
            activity: Activity::new(cover),
            analysis: Analysis::new(cover.variables),
            conflicts: 0,
            clause_limit: FIRST_CLAUSE_LIMIT,
            exhausted,
        }
    }

    /// Makes the order of the solutions depend on `rng`.
    pub fn shuffle(&mut self, rng: &mut impl Rng) {
        self.activity.shuffle(rng);
    }

    /// The work so far: literals propagated and clauses revisited.
    pub const fn steps(&self) -> usize {
        self.trail.steps
    }

    /// Goes as far as the next guess, conflict or solution.
    fn advance(&mut self) -> Option<Vec<u8>> {
        match self.trail.propagate().and_then(|()| self.pairings.mend(&self.trail)) {
            Err(_) if self.trail.depth() == 0 => self.exhausted = true,
            Err(conflict) => self.learn_from(conflict),
            Ok(()) => {
                if self.trail.depth() == 0 && self.trail.clauses.count() > self.clause_limit {
                    self.trail.clauses.forget(|literal| self.trail.holds[literal.index()]);
                    self.clause_limit += CLAUSE_LIMIT_RISE;
                }
                match self.activity.next_guess(&self.trail) {
                    Some(guess) => self.trail.guess(guess),
                    None => return Some(self.take_solution()),
                }
            }
        }
        None
    }

    fn learn_from(&mut self, conflict: Conflict) {
        let cover = self.trail.cover;
        self.analysis.run(&self.trail, conflict, |literal| self.activity.raise(cover, literal));
        self.trail.learn(&self.analysis.clause, self.analysis.glue);
        self.activity.age();
        self.conflicts += 1;
        if self.conflicts.is_multiple_of(CONFLICTS_PER_RESTART) {
            self.trail.back_to(0);
        }
    }

    /// Reads off the solution, and forbids the guesses that led to it.
    fn take_solution(&mut self) -> Vec<u8> {
        let size = self.trail.cover.size;
        let holds = |cell, digit| self.trail.holds(candidate(size, cell, digit));
        let digit = |cell| (0..size).find(|&digit| holds(cell, digit)).map_or(0, |at| at as u8 + 1);
        let solution = (0..size * size).map(digit).collect();
        let clause: Vec<_> = self.trail.guesses().rev().map(|guess| !guess).collect();
        if clause.is_empty() {
            self.exhausted = true;
        } else {
            self.trail.learn(&clause, 0);
        }
        solution
    }
}

impl Search for Learner<'_> {
    fn next_solution(&mut self, budget: &mut Budget) -> Result<Option<Vec<u8>>, OutOfBudget> {
        while !self.exhausted {
            budget.check()?;
            let before = self.steps();
            let solution = self.advance();
            // A literal takes longer than a step, and each guess looks at every group.
            budget.spend(2 * (self.steps() - before) + self.trail.cover.group_count() / 6);
            if solution.is_some() {
                return Ok(solution);
            }
        }
        Ok(None)
    }
}
