//! Tracing a conflict to a short clause that rules it out.

use super::{
    literal::Literal,
    trail::{Conflict, Reason, Trail},
};

/// How far back to look for proof that a literal of the clause follows from the others.
const DEEPEST_PROOF: usize = 30;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Unseen,
    /// In the clause, or a consequence of literals that are.
    Covered,
    Independent,
}

pub struct Analysis {
    marks: Vec<Mark>,
    marked: Vec<Literal>,
    /// The latest clause, ordered for `Trail::learn`.
    pub clause: Vec<Literal>,
    /// The number of different depths in the clause.
    pub glue: u32,
}

impl Analysis {
    pub fn new(variables: usize) -> Self {
        let marks = vec![Mark::Unseen; variables];
        Self { marks, marked: Vec::new(), clause: Vec::new(), glue: 0 }
    }

    /// Replaces the conflict's literals by their causes, newest first, until just one of them
    /// depends on the latest guess. `involve` hears of each literal on the way.
    pub fn run(&mut self, trail: &Trail, mut causes: Conflict, mut involve: impl FnMut(Literal)) {
        self.clause.clear();
        let mut unexplained = 0;
        for &literal in trail.literals.iter().rev() {
            for cause in causes.drain(..) {
                if self.marks[cause.variable()] == Mark::Unseen && trail.depth_of(cause) > 0 {
                    self.mark(cause, Mark::Covered);
                    involve(cause);
                    if trail.depth_of(cause) == trail.depth() {
                        unexplained += 1;
                    } else {
                        self.clause.push(cause);
                    }
                }
            }
            if self.marks[literal.variable()] == Mark::Covered {
                unexplained -= 1;
                if unexplained == 0 {
                    self.clause.insert(0, !literal);
                    break;
                }
                causes.extend(trail.causes(literal, trail.reason_for(literal)));
            }
        }
        self.shorten(trail);
        for literal in self.marked.drain(..) {
            self.marks[literal.variable()] = Mark::Unseen;
        }
        let clause = &mut self.clause;
        if let Some(second) = (1..clause.len()).max_by_key(|&at| trail.depth_of(clause[at])) {
            clause.swap(1, second);
        }
    }

    fn shorten(&mut self, trail: &Trail) {
        let depths = self.clause.iter().fold(0, |all, &literal| all | depth_bit(trail, literal));
        self.glue = depths.count_ones();
        let mut kept = 1;
        for at in 1..self.clause.len() {
            let literal = self.clause[at];
            if !self.follows(trail, literal, depths, DEEPEST_PROOF) {
                self.clause[kept] = literal;
                kept += 1;
            }
        }
        self.clause.truncate(kept);
    }

    /// Whether the rest of the clause, which spans `depths`, already makes this literal false.
    fn follows(&mut self, trail: &Trail, literal: Literal, depths: u64, reach: usize) -> bool {
        let reason = trail.reason_for(literal);
        if matches!(reason, Reason::Assumed) || reach == 0 {
            return false;
        }
        trail.causes(!literal, reason).all(|cause| match self.marks[cause.variable()] {
            Mark::Covered => true,
            Mark::Independent => false,
            Mark::Unseen if trail.depth_of(cause) == 0 => true,
            Mark::Unseen => {
                let follows = depths & depth_bit(trail, cause) != 0
                    && self.follows(trail, cause, depths, reach - 1);
                self.mark(cause, if follows { Mark::Covered } else { Mark::Independent });
                follows
            }
        })
    }

    fn mark(&mut self, literal: Literal, mark: Mark) {
        self.marks[literal.variable()] = mark;
        self.marked.push(literal);
    }
}

/// Depths 64 apart share a bit, which costs only a little precision.
fn depth_bit(trail: &Trail, literal: Literal) -> u64 {
    1 << (trail.depth_of(literal) % 64)
}
