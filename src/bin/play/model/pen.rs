//! What the keypad writes, and what it holds.

use ninefold_app::settings::NoteStyle;
use ninefold_engine::{
    game::{Ink, NoteKind},
    grid::wide::{Cell, Digit},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pen {
    pub mode: Mode,
    /// What a tap on a cell does, in digit-first entry.
    pub held: Option<Held>,
    /// The first end of a link, until the second is chosen.
    pub link_start: Option<(Cell, Digit)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Held {
    Digit(Digit),
    Eraser,
}

/// What a digit key writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Digit,
    /// Without a kind, in its fixed place.
    Note(Option<NoteKind>),
    /// The cell's colour.
    Colour,
    Mark(Ink),
}

impl Pen {
    pub const fn digit(self) -> Option<Digit> {
        if let Some(Held::Digit(digit)) = self.held { Some(digit) } else { None }
    }

    /// Picks this up or, if it is in hand, puts it down.
    pub fn toggle(&mut self, held: Held) {
        self.held = (self.held != Some(held)).then_some(held);
    }
}

impl Mode {
    pub const NOTE: Self = Self::Note(None);
    pub const CORNER: Self = Self::Note(Some(NoteKind::Corner));
    pub const CENTRE: Self = Self::Note(Some(NoteKind::Centre));

    /// Whether it is one of those under the Colour button.
    pub const fn is_drawing(self) -> bool {
        matches!(self, Self::Colour | Self::Mark(_))
    }

    /// The nearest mode that this style of notes has.
    pub const fn in_style(self, style: NoteStyle) -> Self {
        match (self, style) {
            (Self::Note(_), NoteStyle::Fixed) => Self::NOTE,
            (Self::Note(None), NoteStyle::CornerAndCentre) => Self::CORNER,
            _ => self,
        }
    }

    /// The one that Space goes on to.
    pub const fn next(self) -> Self {
        match self {
            Self::Digit => Self::NOTE,
            Self::CORNER => Self::CENTRE,
            Self::CENTRE => Self::Colour,
            _ => Self::Digit,
        }
    }

    /// The one that V goes on to: the cell's colour, and then each ink.
    pub fn next_drawing(self) -> Self {
        let inks_passed = match self {
            Self::Colour => 0,
            Self::Mark(ink) => ink as usize + 1,
            _ => return Self::Colour,
        };
        Ink::ALL.get(inks_passed).map_or(Self::Colour, |&ink| Self::Mark(ink))
    }
}
