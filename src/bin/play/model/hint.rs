//! A hint takes three presses: where to look, why it works, and doing it.

use ninefold_engine::{
    grid::wide::{Cell, CellSet},
    hint::kinds::Advice,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hint {
    /// The last advice given, kept so that asking for it again is free.
    advice: Option<Advice>,
    pub(super) stage: Stage,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    #[default]
    Hidden,
    /// Waiting for the worker, with this many further presses to honour when it answers.
    Thinking(u8),
    Where,
    Why,
}

impl Hint {
    pub const fn stage(&self) -> Stage {
        self.stage
    }

    pub fn showing(&self) -> Option<&Advice> {
        self.advice.as_ref().filter(|_| matches!(self.stage, Stage::Where | Stage::Why))
    }

    /// The cells that advice without a drawing speaks of.
    pub fn flagged(&self) -> CellSet {
        match self.showing() {
            Some(&Advice::Mistake { wrong, struck, .. }) => wrong | struck,
            Some(&Advice::Choice { cell, .. }) => CellSet::only(cell),
            _ => CellSet::EMPTY,
        }
    }

    /// The cell that matters most to what is on show.
    pub(super) fn centre(&self) -> Option<Cell> {
        match self.showing()? {
            Advice::Step(step) if self.stage == Stage::Where => {
                step.focus.iter().nth(step.focus.len() / 2)
            }
            Advice::Step(step) => Some(step.placements.first().or(step.eliminations.first())?.0),
            _ => self.flagged().first(),
        }
    }

    /// Shows where to look, and says whether the advice is new.
    pub(super) fn give(&mut self, advice: Advice) -> bool {
        let is_repeat = match (&self.advice, &advice) {
            (Some(Advice::Step(old)), Advice::Step(new)) => {
                (&old.placements, &old.eliminations) == (&new.placements, &new.eliminations)
            }
            (old, new) => old.as_ref() == Some(new),
        };
        *self = Self { advice: Some(advice), stage: Stage::Where };
        !is_repeat
    }
}
