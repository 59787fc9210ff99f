use std::ops::Not;

/// A claim that a variable is true, or that it is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Literal(pub(super) u32);

impl Literal {
    /// The claim that the variable is true.
    pub const fn of(variable: usize) -> Self {
        Self(variable as u32 * 2)
    }

    pub const fn variable(self) -> usize {
        self.index() / 2
    }

    /// Below twice the number of variables, for tables.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}
