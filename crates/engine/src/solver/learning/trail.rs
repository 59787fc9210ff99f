//! What the learning search now holds true, in what order and why.

use super::{clauses::Clauses, cover::Cover, literal::Literal};

/// What forced a literal.
#[derive(Clone, Copy)]
pub enum Reason {
    /// A given or a guess.
    Assumed,
    /// This literal is true, and shares a group with the one made false.
    Rival(Literal),
    /// Every other member of this group is false.
    LastIn(u32),
    /// Every other literal of this learnt clause is false.
    Learnt(u32),
}

/// False literals, of which at least one has to be true.
pub type Conflict = Vec<Literal>;

/// The members of a group that are not false: their count in the low half, and in the high half
/// the wrapping sum of their indices, which names the last one without a search.
#[derive(Clone, Copy)]
pub struct Standing(u64);

impl Standing {
    const fn share(member: Literal) -> u64 {
        (member.0 as u64) << 32 | 1
    }

    pub const fn count(self) -> u32 {
        self.0 as u32
    }

    pub const fn last(self) -> Literal {
        Literal((self.0 >> 32) as u32)
    }
}

pub struct Trail<'a> {
    pub cover: &'a Cover,
    pub clauses: Clauses,
    /// The true literals, oldest first.
    pub literals: Vec<Literal>,
    /// How many of `literals` have had their consequences drawn.
    pub propagated: usize,
    /// Where each guess stands in `literals`.
    guesses: Vec<usize>,
    pub holds: Vec<bool>,
    /// For each settled variable, the number of guesses in force when it was settled, and why.
    origins: Vec<(u32, Reason)>,
    pub standing: Vec<Standing>,
    /// Literals propagated and clauses revisited so far.
    pub steps: usize,
}

impl<'a> Trail<'a> {
    pub fn new(cover: &'a Cover) -> Self {
        let shares = |group| cover.members_of(group).iter().copied().map(Standing::share);
        let standing = |group| Standing(shares(group).fold(0, u64::wrapping_add));
        Self {
            cover,
            clauses: Clauses::new(cover.variables),
            literals: Vec::with_capacity(cover.variables),
            propagated: 0,
            guesses: Vec::new(),
            holds: vec![false; 2 * cover.variables],
            origins: vec![(0, Reason::Assumed); cover.variables],
            standing: (0..cover.group_count()).map(standing).collect(),
            steps: 0,
        }
    }

    pub fn guesses(&self) -> impl DoubleEndedIterator<Item = Literal> {
        self.guesses.iter().map(|&position| self.literals[position])
    }

    pub const fn depth(&self) -> usize {
        self.guesses.len()
    }

    #[inline]
    pub fn depth_of(&self, literal: Literal) -> usize {
        self.origins[literal.variable()].0 as usize
    }

    #[inline]
    pub fn reason_for(&self, literal: Literal) -> Reason {
        self.origins[literal.variable()].1
    }

    #[inline]
    pub fn holds(&self, literal: Literal) -> bool {
        self.holds[literal.index()]
    }

    /// The false literals by which `reason` forces `forced`.
    #[inline]
    pub fn causes(&self, forced: Literal, reason: Reason) -> impl Iterator<Item = Literal> {
        let (rival, others) = match reason {
            Reason::Assumed => (None, &[][..]),
            Reason::Rival(rival) => (Some(!rival), &[][..]),
            Reason::LastIn(group) => (None, self.cover.members_of(group as usize)),
            Reason::Learnt(clause) => (None, self.clauses.get(clause)),
        };
        rival.into_iter().chain(others.iter().copied().filter(move |&other| other != forced))
    }

    pub fn guess(&mut self, literal: Literal) {
        self.guesses.push(self.literals.len());
        self.assign(literal, Reason::Assumed);
    }

    /// The literal's variable must be open.
    #[inline]
    pub fn assign(&mut self, literal: Literal, reason: Reason) {
        self.holds[literal.index()] = true;
        self.origins[literal.variable()] = (self.depth() as u32, reason);
        self.literals.push(literal);
        for group in self.cover.groups_of(!literal) {
            let Standing(standing) = &mut self.standing[group];
            *standing = standing.wrapping_sub(Standing::share(!literal));
        }
    }

    /// Keeps a clause of false literals, the deepest first and the next deepest second. Takes back
    /// guesses until it forces its first literal.
    pub fn learn(&mut self, clause: &[Literal], glue: u32) {
        self.back_to(clause.get(1).map_or(0, |&second| self.depth_of(second)));
        let reason = Reason::Learnt(self.clauses.add(clause, glue));
        self.assign(clause[0], reason);
    }

    /// Takes back all but the first `depth` guesses.
    pub fn back_to(&mut self, depth: usize) {
        let Some(&kept) = self.guesses.get(depth) else { return };
        for literal in self.literals.drain(kept..) {
            self.holds[literal.index()] = false;
            for group in self.cover.groups_of(!literal) {
                let Standing(standing) = &mut self.standing[group];
                *standing = standing.wrapping_add(Standing::share(!literal));
            }
        }
        self.guesses.truncate(depth);
        self.propagated = kept;
    }
}
