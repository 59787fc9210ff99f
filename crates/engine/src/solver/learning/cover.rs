//! All that the learning search knows of a puzzle: groups of literals, with exactly one true
//! literal in each. The first variables are the candidates, and the rules may add others.

use super::literal::Literal;

/// Lists that lie end to end.
#[derive(Clone, Debug)]
struct Lists<T> {
    bounds: Vec<u32>,
    items: Vec<T>,
}

impl<T> Lists<T> {
    #[inline]
    fn get(&self, list: usize) -> &[T] {
        &self.items[self.bounds[list] as usize..self.bounds[list + 1] as usize]
    }
}

/// A cover that is still being written.
pub struct Draft {
    size: usize,
    variables: usize,
    members: Lists<Literal>,
    tables: Vec<Vec<Literal>>,
}

impl Draft {
    /// A variable for each candidate of a grid, and no group yet.
    pub fn new(size: usize) -> Self {
        let members = Lists { bounds: vec![0], items: Vec::with_capacity(4 * size.pow(3)) };
        Self { size, variables: size.pow(3), members, tables: Vec::new() }
    }

    pub const fn size(&self) -> usize {
        self.size
    }

    pub const fn variable(&mut self) -> Literal {
        self.variables += 1;
        Literal::of(self.variables - 1)
    }

    /// No variable may come twice.
    pub fn exactly_one(&mut self, members: impl IntoIterator<Item = Literal>) {
        self.members.items.extend(members);
        self.members.bounds.push(self.members.items.len() as u32);
    }

    /// Allows at most one of the members, and returns a literal that is true when one is.
    pub fn any_of(&mut self, members: &[Literal]) -> Literal {
        if let [only] = *members {
            return only;
        }
        let any = self.variable();
        self.exactly_one(members.iter().copied().chain([!any]));
        any
    }

    /// Points out rows of `size` literals, where the groups already make one true in each row and
    /// at most one in each column. The search then counts them: see `pairing`.
    pub fn pairing(&mut self, table: impl IntoIterator<Item = Literal>) {
        self.tables.push(table.into_iter().collect());
    }

    pub fn finish(self) -> Cover {
        let Self { size, variables, members, tables } = self;
        let mut bounds = vec![0; 2 * variables + 1];
        for member in &members.items {
            bounds[member.index()] += 1;
        }
        for literal in 1..bounds.len() {
            bounds[literal] += bounds[literal - 1];
        }
        // Each list fills from its end, which leaves its bound at its start.
        let mut items = vec![0; members.items.len()];
        for group in (0..members.bounds.len() - 1).rev() {
            for member in members.get(group) {
                bounds[member.index()] -= 1;
                items[bounds[member.index()] as usize] = group as u32;
            }
        }
        Cover { size, variables, members, groups: Lists { bounds, items }, tables }
    }
}

#[derive(Clone, Debug)]
pub struct Cover {
    pub(super) size: usize,
    pub(super) variables: usize,
    members: Lists<Literal>,
    groups: Lists<u32>,
    pub(super) tables: Vec<Vec<Literal>>,
}

impl Cover {
    pub(super) const fn group_count(&self) -> usize {
        self.members.bounds.len() - 1
    }

    #[inline]
    pub(super) fn members_of(&self, group: usize) -> &[Literal] {
        self.members.get(group)
    }

    #[inline]
    pub(super) fn groups_of(&self, literal: Literal) -> impl Iterator<Item = usize> {
        self.groups.get(literal.index()).iter().map(|&group| group as usize)
    }
}

/// The claim that a cell holds a digit, which counts from 0.
pub const fn candidate(size: usize, cell: usize, digit: usize) -> Literal {
    Literal::of(cell * size + digit)
}
