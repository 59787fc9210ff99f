use super::{
    Position, Rating, Technique, explain,
    find::Evidence,
    marks::{Mark, Marks},
};
use crate::{
    explanation::Explanation,
    grid::{Cell, Digit},
};

/// One deduction: its technique, its evidence and its effects.
#[derive(Clone, Debug)]
pub struct Step {
    pub(super) technique: Technique,
    pub(super) cost: Cost,
    pub(super) evidence: Evidence,
    pub(super) placed: Option<Mark>,
    pub(super) removed: Marks,
}

/// What it takes to see a step. Of two steps, the cheaper is offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    pub rating: Rating,
    /// How many cells, links or inferences there are to follow.
    pub size: usize,
}

impl Cost {
    pub const fn new(tenths: u8, size: usize) -> Self {
        Self { rating: Rating::from_tenths(tenths), size }
    }

    /// The scale adds 0.1 each time a chain's nodes, less two, pass 4, 6, 8, 12, 16, 24, 32, ...
    pub fn of_chain(tenths: u8, nodes: usize) -> Self {
        let bounds = (0..12).flat_map(|doubling| [4 << doubling, 6 << doubling]);
        Self::new(tenths + bounds.take_while(|bound| nodes > bound + 2).count() as u8, nodes)
    }
}

impl Step {
    pub const fn technique(&self) -> Technique {
        self.technique
    }

    pub const fn placement(&self) -> Option<(Cell, Digit)> {
        self.placed
    }

    pub fn eliminations(&self) -> impl Iterator<Item = (Cell, Digit)> + use<> {
        self.removed.iter()
    }

    /// The step in words and as a drawing, given the position that it was found in.
    pub fn explain(&self, position: &Position) -> Explanation {
        explain::explain(self, position)
    }
}
