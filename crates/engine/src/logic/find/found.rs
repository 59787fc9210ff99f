use std::cmp::Reverse;

use super::Evidence;
use crate::grid::CellSet;
use crate::logic::{
    Position, Rating, Step, Technique,
    marks::{Mark, Marks},
    step::Cost,
};

/// Collects what a search finds, and tells it what is no longer worth finding.
pub struct Found<'a> {
    position: &'a Position,
    keep: Keep,
    technique: Option<Technique>,
    steps: Vec<Step>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Keep {
    All,
    Best,
    /// All that are rated no higher than this or, failing any, the best.
    Within(Rating),
}

impl<'a> Found<'a> {
    pub const fn all(position: &'a Position) -> Self {
        Self { position, keep: Keep::All, technique: None, steps: Vec::new() }
    }

    pub const fn best(position: &'a Position) -> Self {
        Self { position, keep: Keep::Best, technique: None, steps: Vec::new() }
    }

    /// For rating, where any step that does not raise the puzzle's rating is as good as another.
    pub const fn within(position: &'a Position, rating: Rating) -> Self {
        Self { position, keep: Keep::Within(rating), technique: None, steps: Vec::new() }
    }

    pub const fn only(mut self, technique: Technique) -> Self {
        self.technique = Some(technique);
        self
    }

    pub fn into_steps(self) -> Vec<Step> {
        self.steps
    }

    /// Whether a step of this cost could still be kept.
    pub fn wants(&self, cost: Cost) -> bool {
        let Some(kept) = self.steps.first() else { return true };
        match self.keep {
            Keep::All => true,
            Keep::Best => cost <= kept.cost,
            Keep::Within(rating) => cost.rating <= rating || cost < kept.cost,
        }
    }

    /// Whether a costly search may as well stop.
    pub fn has_enough(&self) -> bool {
        matches!((self.keep, self.steps.first()), (Keep::Within(rating), Some(kept)) if kept.cost.rating <= rating)
    }

    /// Offers a step that removes those of the candidates that still stand, if any do.
    pub fn remove(
        &mut self,
        technique: Technique,
        cost: Cost,
        marks: Marks,
        evidence: impl FnOnce() -> Evidence,
    ) {
        let removed = marks & self.position.marks();
        if !removed.is_empty() && self.accepts(technique, cost) {
            self.keep(Step { technique, cost, evidence: evidence(), placed: None, removed });
        }
    }

    pub fn place(
        &mut self,
        technique: Technique,
        cost: Cost,
        mark: Mark,
        evidence: impl FnOnce() -> Evidence,
    ) {
        if self.accepts(technique, cost) {
            let (placed, removed) = (Some(mark), Marks::NONE);
            self.keep(Step { technique, cost, evidence: evidence(), placed, removed });
        }
    }

    /// Offers a step that shows one candidate to be true or false.
    pub fn conclude(
        &mut self,
        technique: Technique,
        cost: Cost,
        (mark @ (cell, digit), is_true): (Mark, bool),
        evidence: impl FnOnce() -> Evidence,
    ) {
        if is_true {
            self.place(technique, cost, mark, evidence);
        } else {
            self.remove(technique, cost, Marks::one(CellSet::only(cell), digit), evidence);
        }
    }

    fn accepts(&self, technique: Technique, cost: Cost) -> bool {
        self.technique.is_none_or(|wanted| wanted == technique) && self.wants(cost)
    }

    fn keep(&mut self, step: Step) {
        let supersedes = match (self.keep, self.steps.first()) {
            (Keep::All, _) | (_, None) => false,
            (Keep::Within(rating), Some(kept)) => kept.cost.rating > rating,
            (Keep::Best, Some(kept)) if self.rank(&step) < self.rank(kept) => true,
            (Keep::Best, Some(_)) => return,
        };
        if supersedes {
            self.steps.clear();
        }
        self.steps.push(step);
    }

    /// Of equally simple steps, one that leads to a digit is the most use.
    fn rank(&self, step: &Step) -> impl Ord + use<> {
        let leads_to_digit = step.placed.is_some() || self.position.opens_single(step.removed);
        (step.cost, Reverse(leads_to_digit), Reverse(step.removed.len()))
    }
}
