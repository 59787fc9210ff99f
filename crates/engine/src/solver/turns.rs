//! Three searches take turns at a puzzle, since each has inputs that only it is slow on.
//!
//! One sweeper works through the whole tree, which is the quickest proof of most puzzles. Another
//! keeps starting afresh, so that an unlucky first guess cannot hide an easy solution. The learner
//! finds a contradiction that lies in one corner of an open grid.

use std::{collections::BTreeSet, sync::OnceLock};

use super::{
    budget::{Budget, OutOfBudget, Search},
    encoding::encode,
    learning::{Cover, Learner},
    sweeping::{Model, Sweeper},
};
use crate::rules::Geometry;

/// Ordinary puzzles end within the first turn.
const SWEEPS_PER_TURN: u64 = 300;
/// The first search's turns grow this many times faster than the others'.
const LEAD: u64 = 24;
/// Its turns are this many times longer where sums cover the grid, as the others seldom win there.
const KILLER_LEAD: u64 = 8;

/// The tables of each search, built when it is first needed.
#[derive(Clone, Debug)]
pub struct Searches {
    houses: Vec<Vec<usize>>,
    model: OnceLock<Model>,
    cover: OnceLock<Cover>,
}

impl Searches {
    pub const fn new(houses: Vec<Vec<usize>>) -> Self {
        Self { houses, model: OnceLock::new(), cover: OnceLock::new() }
    }

    /// Adds solutions until there are `limit`, or no more.
    pub fn run(
        &self,
        geometry: &Geometry,
        candidates: &[u16],
        limit: usize,
        budget: &mut Budget,
        found: &mut Vec<Vec<u8>>,
    ) -> Result<(), OutOfBudget> {
        let (size, every) = (geometry.size(), u16::MAX >> (16 - geometry.size()));
        let are_digits_alike = candidates.iter().all(|options| options & every == every)
            && geometry.cages().iter().all(|cage| cage.sum().is_none());
        if are_digits_alike {
            // Any solution can be relabelled to begin 1, 2, 3, so one dead end stands for many.
            let first_row: Vec<_> = (0..size).map(|digit| 1 << digit).collect();
            self.take_turns(geometry, &first_row, limit.min(1), budget, found)?;
            let Some(solution) = found.first() else { return Ok(()) };
            let shifted = |by| solution.iter().map(|digit| (digit + by) % size as u8 + 1).collect();
            *found = (0..size as u8).map(shifted).take(limit).collect();
        }
        self.take_turns(geometry, candidates, limit, budget, found)
    }

    fn take_turns(
        &self,
        geometry: &Geometry,
        candidates: &[u16],
        limit: usize,
        budget: &mut Budget,
        found: &mut Vec<Vec<u8>>,
    ) -> Result<(), OutOfBudget> {
        let model = self.model.get_or_init(|| Model::new(geometry, &self.houses));
        let (mut thorough, mut restless, mut learner) =
            (Sweeper::new(model, candidates), None, None);
        let first = SWEEPS_PER_TURN * model.steps as u64;
        let lead = if geometry.total_of_sums().is_some() { KILLER_LEAD } else { 1 };
        let mut turn = |search: &mut dyn Search, steps| {
            let is_over = budget.share(steps, |budget| take_turn(search, limit, budget, found));
            if is_over { Some(Ok(())) } else { budget.check().err().map(Err) }
        };
        for growth in (0..).map(|round| round * first) {
            let short = first + growth / LEAD;
            let outcome = turn(&mut thorough, lead * (first + growth))
                .or_else(|| {
                    turn(learner.get_or_insert_with(|| self.learner(geometry, candidates)), short)
                })
                .or_else(|| {
                    let restless = restless.get_or_insert_with(|| Sweeper::new(model, candidates));
                    restless.restart();
                    turn(restless, short)
                });
            if let Some(outcome) = outcome {
                return outcome;
            }
        }
        Err(OutOfBudget)
    }

    pub fn learner(&self, geometry: &Geometry, candidates: &[u16]) -> Learner<'_> {
        Learner::new(self.cover.get_or_init(|| encode(geometry, &self.houses)), candidates)
    }
}

/// Returns whether the search came to its end, or to the limit.
fn take_turn(
    search: &mut dyn Search,
    limit: usize,
    budget: &mut Budget,
    found: &mut Vec<Vec<u8>>,
) -> bool {
    let known: BTreeSet<_> = found.iter().cloned().collect();
    while found.len() < limit {
        match search.next_solution(budget) {
            Ok(Some(solution)) => found.extend(Some(solution).filter(|it| !known.contains(it))),
            Ok(None) => break,
            Err(OutOfBudget) => return false,
        }
    }
    true
}
