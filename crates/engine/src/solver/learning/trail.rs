//! What the learning search now holds true, in what order and why.

use std::{mem, ops::Range};

use super::rules::{CANDIDATES, GROUPS, Literal, groups_of, members_of};

/// The clause that forced a literal.
#[derive(Clone, Copy)]
pub enum Reason {
    /// A given or a guess.
    Assumed,
    /// This candidate is placed, and shares a group with the one struck.
    Rival(u16),
    /// Every other member of this group is struck.
    LastIn(u16),
    /// Every other literal of this learnt clause is false.
    Learnt(u32),
}

/// False literals, of which at least one has to be true.
pub type Conflict = Vec<Literal>;

/// A learnt clause to revisit when a literal turns false, unless `other`, also in it, is true.
#[derive(Clone, Copy)]
struct Watch {
    clause: u32,
    other: Literal,
}

pub struct Trail {
    /// The true literals, oldest first.
    literals: Vec<Literal>,
    /// How many of `literals` have had their consequences drawn.
    propagated: usize,
    /// Where each guess stands in `literals`.
    guesses: Vec<usize>,
    holds: [bool; 2 * CANDIDATES],
    /// For each settled candidate, the number of guesses in force when it was settled.
    depths: [u8; CANDIDATES],
    reasons: [Reason; CANDIDATES],
    /// For each group, the members not yet struck.
    standing: [u8; GROUPS],
    /// Ranges of `clause_literals`. The first two literals of each are watched.
    clauses: Vec<Range<usize>>,
    clause_literals: Vec<Literal>,
    watches: Vec<Vec<Watch>>,
    /// Literals propagated and clauses revisited so far.
    pub steps: usize,
}

impl Trail {
    pub fn new() -> Self {
        Self {
            literals: Vec::with_capacity(CANDIDATES),
            propagated: 0,
            guesses: Vec::new(),
            holds: [false; 2 * CANDIDATES],
            depths: [0; CANDIDATES],
            reasons: [Reason::Assumed; CANDIDATES],
            standing: [9; GROUPS],
            clauses: Vec::new(),
            clause_literals: Vec::new(),
            watches: vec![Vec::new(); 2 * CANDIDATES],
            steps: 0,
        }
    }

    pub fn literals(&self) -> &[Literal] {
        &self.literals
    }

    pub fn guesses(&self) -> impl DoubleEndedIterator<Item = Literal> {
        self.guesses.iter().map(|&position| self.literals[position])
    }

    pub fn depth(&self) -> usize {
        self.guesses.len()
    }

    pub fn depth_of(&self, literal: Literal) -> usize {
        self.depths[literal.candidate()].into()
    }

    pub fn reason_for(&self, literal: Literal) -> Reason {
        self.reasons[literal.candidate()]
    }

    pub fn holds(&self, literal: Literal) -> bool {
        self.holds[literal.index()]
    }

    pub fn standing(&self, group: usize) -> usize {
        self.standing[group].into()
    }

    pub fn is_open(&self, candidate: usize) -> bool {
        !self.holds(Literal::placed(candidate)) && !self.holds(Literal::struck(candidate))
    }

    /// Visits the false literals by which `reason` forces `forced`.
    pub fn for_each_cause(&self, forced: Literal, reason: Reason, mut visit: impl FnMut(Literal)) {
        let others = |literal| {
            if literal != forced {
                visit(literal);
            }
        };
        match reason {
            Reason::Assumed => {}
            Reason::Rival(rival) => visit(Literal::struck(rival.into())),
            Reason::LastIn(group) => members_of(group.into()).map(Literal::placed).for_each(others),
            Reason::Learnt(clause) => {
                self.clause_literals[self.clauses[clause as usize].clone()]
                    .iter()
                    .copied()
                    .for_each(others);
            }
        }
    }

    pub fn guess(&mut self, literal: Literal) {
        self.guesses.push(self.literals.len());
        self.assign(literal, Reason::Assumed);
    }

    /// The literal's candidate must be open.
    pub fn assign(&mut self, literal: Literal, reason: Reason) {
        let candidate = literal.candidate();
        self.holds[literal.index()] = true;
        self.depths[candidate] = self.depth() as u8;
        self.reasons[candidate] = reason;
        self.literals.push(literal);
        if !literal.is_placement() {
            for group in groups_of(candidate) {
                self.standing[group] -= 1;
            }
        }
    }

    /// Keeps a clause of false literals, the deepest first and the next deepest second. Takes back
    /// guesses until it forces its first literal.
    pub fn learn(&mut self, clause: &[Literal]) {
        self.back_to(clause.get(1).map_or(0, |&second| self.depth_of(second)));
        let index = self.clauses.len() as u32;
        let start = self.clause_literals.len();
        self.clause_literals.extend_from_slice(clause);
        self.clauses.push(start..self.clause_literals.len());
        if let [first, second, ..] = *clause {
            self.watches[first.index()].push(Watch { clause: index, other: second });
            self.watches[second.index()].push(Watch { clause: index, other: first });
        }
        self.assign(clause[0], Reason::Learnt(index));
    }

    /// Takes back all but the first `depth` guesses.
    pub fn back_to(&mut self, depth: usize) {
        let Some(&kept) = self.guesses.get(depth) else { return };
        for literal in self.literals.drain(kept..) {
            self.holds[literal.index()] = false;
            if !literal.is_placement() {
                for group in groups_of(literal.candidate()) {
                    self.standing[group] += 1;
                }
            }
        }
        self.guesses.truncate(depth);
        self.propagated = kept;
    }

    /// Assigns everything that the rules and the learnt clauses force.
    pub fn propagate(&mut self) -> Result<(), Conflict> {
        while let Some(&literal) = self.literals.get(self.propagated) {
            self.propagated += 1;
            self.steps += 1;
            let candidate = literal.candidate();
            for group in groups_of(candidate) {
                if literal.is_placement() {
                    for rival in members_of(group).filter(|&member| member != candidate) {
                        self.force(Literal::struck(rival), Reason::Rival(candidate as u16))?;
                    }
                } else if self.standing[group] <= 1 {
                    let last =
                        members_of(group).find(|&member| !self.holds(Literal::struck(member)));
                    self.force(
                        Literal::placed(last.unwrap_or(candidate)),
                        Reason::LastIn(group as u16),
                    )?;
                }
            }
            self.revisit_clauses(literal.negated())?;
        }
        Ok(())
    }

    #[inline]
    fn force(&mut self, literal: Literal, reason: Reason) -> Result<(), Conflict> {
        if self.holds(literal.negated()) {
            return Err(self.conflict(literal, reason));
        }
        if !self.holds(literal) {
            self.assign(literal, reason);
        }
        Ok(())
    }

    #[cold]
    fn conflict(&self, failed: Literal, reason: Reason) -> Conflict {
        let mut conflict = vec![failed];
        self.for_each_cause(failed, reason, |cause| conflict.push(cause));
        conflict
    }

    /// Each clause that watches `failed` finds another literal to watch, or forces its last one.
    fn revisit_clauses(&mut self, failed: Literal) -> Result<(), Conflict> {
        if self.watches[failed.index()].is_empty() {
            return Ok(());
        }
        let mut watches = mem::take(&mut self.watches[failed.index()]);
        self.steps += watches.len();
        let mut outcome = Ok(());
        watches.retain_mut(|watch| {
            if outcome.is_err() || self.holds(watch.other) {
                return true;
            }
            let clause = &mut self.clause_literals[self.clauses[watch.clause as usize].clone()];
            if clause[0] == failed {
                clause.swap(0, 1);
            }
            watch.other = clause[0];
            if self.holds[watch.other.index()] {
                return true;
            }
            let spare = (2..clause.len()).find(|&at| !self.holds[clause[at].negated().index()]);
            if let Some(spare) = spare {
                clause.swap(1, spare);
                self.watches[clause[1].index()].push(*watch);
            } else {
                outcome = self.force(watch.other, Reason::Learnt(watch.clause));
            }
            spare.is_none()
        });
        self.watches[failed.index()] = watches;
        outcome
    }
}
