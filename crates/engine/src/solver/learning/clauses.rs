//! The learnt clauses, and which literals watch them.

use std::mem;

use super::literal::Literal;

/// A clause to revisit when a literal turns false, unless `other`, also in it, is true.
#[derive(Clone, Copy)]
pub struct Watch {
    pub clause: u32,
    pub other: Literal,
}

/// A clause is known by its place in `literals`, where its length stands before it. Its first two
/// literals are watched.
pub struct Clauses {
    literals: Vec<Literal>,
    /// Each clause with its glue: the number of guesses that it ties together. Few is better.
    ranking: Vec<(u32, u32)>,
    pub watches: Vec<Vec<Watch>>,
}

impl Clauses {
    pub fn new(variables: usize) -> Self {
        Self { literals: Vec::new(), ranking: Vec::new(), watches: vec![Vec::new(); 2 * variables] }
    }

    pub const fn count(&self) -> usize {
        self.ranking.len()
    }

    #[inline]
    pub fn get(&self, clause: u32) -> &[Literal] {
        &self.literals[clause as usize + 1..][..self.literals[clause as usize].index()]
    }

    #[inline]
    pub fn get_mut(&mut self, clause: u32) -> &mut [Literal] {
        let length = self.literals[clause as usize].index();
        &mut self.literals[clause as usize + 1..][..length]
    }

    /// A clause with a glue of 0 is never forgotten.
    pub fn add(&mut self, literals: &[Literal], glue: u32) -> u32 {
        let clause = self.literals.len() as u32;
        self.literals.push(Literal(literals.len() as u32));
        self.literals.extend_from_slice(literals);
        if let [first, second, ..] = *literals {
            self.ranking.push((clause, glue));
            self.watches[first.index()].push(Watch { clause, other: second });
            self.watches[second.index()].push(Watch { clause, other: first });
        }
        clause
    }

    /// Forgets the worse half, and whatever is settled for good. No guess may be in force, and
    /// nothing may be left to propagate.
    pub fn forget(&mut self, holds: impl Fn(Literal) -> bool) {
        let mut ranking = mem::take(&mut self.ranking);
        let old = Self { literals: mem::take(&mut self.literals), ..Self::new(0) };
        self.watches.iter_mut().for_each(Vec::clear);
        ranking.sort_unstable_by_key(|&(clause, glue)| (glue, !clause));
        let mut open = Vec::new();
        for (rank, &(clause, glue)) in ranking.iter().enumerate() {
            let literals = old.get(clause);
            if (glue == 0 || rank < ranking.len() / 2) && !literals.iter().any(|&one| holds(one)) {
                open.clear();
                open.extend(literals.iter().filter(|&&literal| !holds(!literal)));
                self.add(&open, glue);
            }
        }
    }
}
