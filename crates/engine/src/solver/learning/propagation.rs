//! Drawing the consequences of what the trail holds.

use std::mem;

use super::{
    literal::Literal,
    trail::{Conflict, Reason, Trail},
};

impl Trail<'_> {
    /// Assigns everything that the groups and the learnt clauses force.
    pub fn propagate(&mut self) -> Result<(), Conflict> {
        let cover = self.cover;
        while let Some(&literal) = self.literals.get(self.propagated) {
            self.propagated += 1;
            self.steps += 1;
            for group in cover.groups_of(literal) {
                if self.standing[group].count() > 1 {
                    for &rival in cover.members_of(group).iter().filter(|&&one| one != literal) {
                        self.force(!rival, Reason::Rival(literal))?;
                    }
                }
            }
            for group in cover.groups_of(!literal) {
                let standing = self.standing[group];
                if standing.count() <= 1 {
                    let last = if standing.count() == 1 { standing.last() } else { !literal };
                    self.force(last, Reason::LastIn(group as u32))?;
                }
            }
            self.revisit_clauses(!literal)?;
        }
        Ok(())
    }

    #[inline]
    pub fn force(&mut self, literal: Literal, reason: Reason) -> Result<(), Conflict> {
        if self.holds(literal) {
            return Ok(());
        }
        if self.holds(!literal) {
            return Err(self.conflict(literal, reason));
        }
        self.assign(literal, reason);
        Ok(())
    }

    #[cold]
    fn conflict(&self, failed: Literal, reason: Reason) -> Conflict {
        [failed].into_iter().chain(self.causes(failed, reason)).collect()
    }

    /// Each clause that watches `failed` finds another literal to watch, or forces its last one.
    #[inline]
    fn revisit_clauses(&mut self, failed: Literal) -> Result<(), Conflict> {
        if self.clauses.watches[failed.index()].is_empty() {
            return Ok(());
        }
        let mut watches = mem::take(&mut self.clauses.watches[failed.index()]);
        self.steps += watches.len();
        let mut outcome = Ok(());
        watches.retain_mut(|watch| {
            if self.holds(watch.other) || outcome.is_err() {
                return true;
            }
            let clause = self.clauses.get_mut(watch.clause);
            if clause[0] == failed {
                clause.swap(0, 1);
            }
            watch.other = clause[0];
            if self.holds[watch.other.index()] {
                return true;
            }
            let spare = (2..clause.len()).find(|&at| !self.holds[(!clause[at]).index()]);
            if let Some(spare) = spare {
                clause.swap(1, spare);
                let second = clause[1];
                self.clauses.watches[second.index()].push(*watch);
            } else {
                outcome = self.force(watch.other, Reason::Learnt(watch.clause));
            }
            spare.is_none()
        });
        self.clauses.watches[failed.index()] = watches;
        outcome
    }
}
