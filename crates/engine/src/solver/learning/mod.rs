//! The search that takes over when the fast one stalls: conflict-driven clause learning.
//!
//! A depth-first search stalls when a contradiction hides in one part of the grid and it guesses
//! in another, refuting the same thing again under each guess. This search traces every dead end
//! to its causes, remembers them as a clause, and guesses where the dead ends have been.

mod pairing;
mod rules;
#[cfg(test)]
mod tests;
mod trail;

use pairing::Pairings;
use rules::{CANDIDATES, GROUPS, Literal, candidate, groups_of, members_of};
use trail::{Conflict, Reason, Trail};

use crate::grid::{Cell, Digit, Grid};

/// How much more each conflict counts than the one before, in choosing a guess.
const RECENCY: f32 = 1.05;
/// Activities are scaled down by this before they can overflow.
const ACTIVITY_CEILING: f32 = 1e20;
/// By the members that a group has left, about the inverse square.
const SIZE_WEIGHTS: [f32; 10] = [0.0, 0.0, 25.0, 11.1, 6.25, 4.0, 2.78, 2.04, 1.56, 1.23];
/// Starting afresh this often keeps a poor first guess from costing much. Every clause is kept, so
/// the search still ends.
const CONFLICTS_PER_RESTART: usize = 12;

/// Yields each solution of a grid once.
pub struct Learner {
    trail: Trail,
    pairings: Pairings,
    /// How often, and how lately, each candidate took part in a conflict.
    activity: [f32; CANDIDATES],
    /// The sum over each group's members.
    group_activity: [f32; GROUPS],
    bump: f32,
    conflicts: usize,
    exhausted: bool,
}

impl Learner {
    pub fn new(grid: &Grid) -> Self {
        let mut trail = Trail::new();
        for (cell, digit) in grid.digits() {
            trail.assign(Literal::placed(candidate(cell, digit)), Reason::Assumed);
        }
        Self {
            trail,
            pairings: Pairings::new(),
            activity: [0.0; CANDIDATES],
            group_activity: [0.0; GROUPS],
            bump: 1.0,
            conflicts: 0,
            exhausted: false,
        }
    }

    /// Rules out a digit in a blank cell.
    pub fn without(mut self, cell: Cell, digit: Digit) -> Self {
        self.trail.assign(Literal::struck(candidate(cell, digit)), Reason::Assumed);
        self
    }

    /// The work so far: literals propagated and clauses revisited.
    pub fn steps(&self) -> usize {
        self.trail.steps
    }

    /// The most active candidate of a small, active group; `None` once the grid is full.
    ///
    /// Activity alone can be led astray: what a few digits with few places show at once, the many
    /// cells left over show only at great length.
    fn next_guess(&self) -> Option<usize> {
        let mut best = (None, 0.0);
        for (group, &activity) in self.group_activity.iter().enumerate() {
            let score = (activity + self.bump) * SIZE_WEIGHTS[self.trail.standing(group)];
            if score > best.1 {
                best = (Some(group), score);
            }
        }
        members_of(best.0?)
            .filter(|&member| self.trail.is_open(member))
            .max_by(|&a, &b| self.activity[a].total_cmp(&self.activity[b]))
    }

    /// Replaces the conflict's literals by their causes, newest first, until just one of them
    /// depends on the latest guess. The result is ordered for `Trail::learn`.
    fn explain(&mut self, mut causes: Conflict) -> Vec<Literal> {
        let trail = &self.trail;
        let mut seen = [false; CANDIDATES];
        let mut clause = Vec::new();
        let mut unexplained = 0;
        for &literal in trail.literals().iter().rev() {
            for cause in causes.drain(..) {
                if trail.depth_of(cause) > 0 && !seen[cause.candidate()] {
                    seen[cause.candidate()] = true;
                    self.activity[cause.candidate()] += self.bump;
                    for group in groups_of(cause.candidate()) {
                        self.group_activity[group] += self.bump;
                    }
                    if trail.depth_of(cause) == trail.depth() {
                        unexplained += 1;
                    } else {
                        clause.push(cause);
                    }
                }
            }
            if seen[literal.candidate()] {
                unexplained -= 1;
                if unexplained == 0 {
                    clause.insert(0, literal.negated());
                    break;
                }
                trail
                    .for_each_cause(literal, trail.reason_for(literal), |cause| causes.push(cause));
            }
        }
        if let Some(second) = (1..clause.len()).max_by_key(|&at| trail.depth_of(clause[at])) {
            clause.swap(1, second);
        }
        clause
    }

    fn age_activities(&mut self) {
        self.bump *= RECENCY;
        if self.bump > ACTIVITY_CEILING {
            self.bump /= ACTIVITY_CEILING;
            for activity in self.activity.iter_mut().chain(&mut self.group_activity) {
                *activity /= ACTIVITY_CEILING;
            }
        }
    }

    /// Reads off the solution, and forbids the guesses that led to it.
    fn take_solution(&mut self) -> Grid {
        let solution = Grid::from_fn(|cell| {
            Digit::all().find(|&digit| self.trail.holds(Literal::placed(candidate(cell, digit))))
        });
        let clause: Vec<_> = self.trail.guesses().rev().map(Literal::negated).collect();
        if clause.is_empty() {
            self.exhausted = true;
        } else {
            self.trail.learn(&clause);
        }
        solution
    }
}

impl Iterator for Learner {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        while !self.exhausted {
            match self.trail.propagate().and_then(|()| self.pairings.mend(&self.trail)) {
                Err(_) if self.trail.depth() == 0 => self.exhausted = true,
                Err(conflict) => {
                    let clause = self.explain(conflict);
                    self.trail.learn(&clause);
                    self.age_activities();
                    self.conflicts += 1;
                    if self.conflicts.is_multiple_of(CONFLICTS_PER_RESTART) {
                        self.trail.back_to(0);
                    }
                }
                Ok(()) => match self.next_guess() {
                    Some(candidate) => self.trail.guess(Literal::placed(candidate)),
                    None => return Some(self.take_solution()),
                },
            }
        }
        None
    }
}
