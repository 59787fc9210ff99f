//! What keys and buttons ask for.

use ninefold_app::{keys::Key, selection::Direction};
use ninefold_engine::grid::wide::Digit;

use super::pen::Mode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    /// A key of the keypad.
    Digit(Digit),
    /// In this mode, whichever is chosen.
    Write(Digit, Mode),
    Erase,
    /// Erases the selection, where [`Self::Erase`] might pick up the eraser.
    Delete,
    /// Taps the cell that has the cursor.
    Activate,
    Move(Direction, bool),
    SelectAll,
    Deselect,
    SetMode(Mode),
    NextMode,
    NextDrawingMode,
    FillCandidates,
    Undo,
    Redo,
    Hint,
    Pause,
    NewGame,
    Help,
}

impl Shortcut {
    /// Without `letter_keys`, a bare letter does nothing: speech input can type them by accident.
    pub const fn of(key: Key, letter_keys: bool) -> Option<Self> {
        Some(match key {
            Key::Digit { digit, shift, control } => match (shift, control) {
                (false, false) => Self::Digit(digit),
                (true, false) => Self::Write(digit, Mode::CORNER),
                (false, true) => Self::Write(digit, Mode::CENTRE),
                (true, true) => Self::Write(digit, Mode::Colour),
            },
            Key::Zero => Self::Erase,
            Key::Backspace | Key::Delete => Self::Delete,
            Key::Enter => Self::Activate,
            Key::Arrow { direction, extend } => Self::Move(direction, extend),
            Key::Escape => Self::Deselect,
            Key::Character { symbol, shift, control: true } => match (symbol, shift) {
                ('z', false) => Self::Undo,
                ('z', true) | ('y', false) => Self::Redo,
                ('a', false) => Self::SelectAll,
                _ => return None,
            },
            Key::Character { symbol, .. } => match symbol {
                ' ' => Self::NextMode,
                _ if !letter_keys => return None,
                'z' => Self::SetMode(Mode::Digit),
                'x' => Self::SetMode(Mode::CORNER),
                'c' => Self::SetMode(Mode::CENTRE),
                'v' => Self::NextDrawingMode,
                'f' => Self::FillCandidates,
                'h' => Self::Hint,
                'p' => Self::Pause,
                'n' => Self::NewGame,
                '?' => Self::Help,
                _ => return None,
            },
        })
    }
}
