use crate::{
    explanation::generic::Explanation,
    grid::generic::{Candidates, Cell, Digit, Grid, SIXTEEN},
};

/// How a player's answer stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt<'a, const C: usize = SIXTEEN> {
    Right(&'a Explanation<C>),
    /// It agrees with the solution, but this technique does not show it.
    Unproven,
    Wrong,
    /// The digit is not a candidate in that cell.
    Absent,
}

/// An exercise's right answers, and what it takes to tell the wrong ones apart.
pub struct Key<'a, const C: usize> {
    pub answer: &'a Explanation<C>,
    pub alternatives: &'a [Explanation<C>],
    pub candidates: &'a Candidates<C>,
    pub solution: &'a Grid<C>,
}

impl<'a, const C: usize> Key<'a, C> {
    pub fn judge(&self, cell: Cell<C>, digit: Digit<C>) -> Attempt<'a, C> {
        let is_placing = !self.answer.placements.is_empty();
        let shows = |step: &&Explanation<C>| {
            let effects = if is_placing { &step.placements } else { &step.eliminations };
            effects.contains(&(cell, digit))
        };
        match [self.answer].into_iter().chain(self.alternatives).find(shows) {
            Some(step) => Attempt::Right(step),
            None if !self.candidates[cell].contains(digit) => Attempt::Absent,
            None if (self.solution[cell] == Some(digit)) == is_placing => Attempt::Unproven,
            None => Attempt::Wrong,
        }
    }
}
