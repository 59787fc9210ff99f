//! The classic game's commands. They are an enum of their own, where the other types have an
//! alias, because variants cannot be imported through an alias.

use super::{Board, Colour, Game, NoteKind, Rules, Source, generic};
use crate::{
    Level,
    grid::{Cell, CellSet, Digit, Grid, generic::NINE},
};

/// See [`generic::Command`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Enter(CellSet, Digit),
    Note(CellSet, NoteKind, Digit),
    Paint(CellSet, Colour),
    Erase(CellSet),
    FillCandidates,
    ClearNotes,
    Check(Cell, Digit),
    Reveal(Cell, Digit),
    Deduce { placements: Vec<(Cell, Digit)>, eliminations: Vec<(Cell, Digit)> },
    Solve(Grid),
    Clear,
}

impl Command {
    fn generic(&self) -> generic::Command<NINE> {
        use generic::Command as To;
        match self.clone() {
            Self::Enter(cells, digit) => To::Enter(cells, digit),
            Self::Note(cells, kind, digit) => To::Note(cells, kind, digit),
            Self::Paint(cells, colour) => To::Paint(cells, colour),
            Self::Erase(cells) => To::Erase(cells),
            Self::FillCandidates => To::FillCandidates,
            Self::ClearNotes => To::ClearNotes,
            Self::Check(cell, digit) => To::Check(cell, digit),
            Self::Reveal(cell, digit) => To::Reveal(cell, digit),
            Self::Deduce { placements, eliminations } => To::Deduce { placements, eliminations },
            Self::Solve(solution) => To::Solve(solution),
            Self::Clear => To::Clear,
        }
    }
}

impl Game {
    pub fn new(givens: &Grid, level: Option<Level>, source: Source) -> Self {
        Self::begin(&Board::new(givens), level, source)
    }

    /// See [`Self::perform`].
    pub fn apply(&mut self, command: &Command, rules: Rules) -> bool {
        self.perform(&command.generic(), rules)
    }
}
