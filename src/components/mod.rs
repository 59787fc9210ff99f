//! Components that more than one module uses. Each has a sheet of the same name in `style/`.

mod board;
mod cell;
mod dialog;
mod drawing;
mod figures;
mod icon;
mod keypad;

pub use board::{BoardView, Highlights, focus as focus_cell};
pub use dialog::Dialog;
pub use drawing::{Detail, DrawingView, ExplanationText};
pub use figures::figures;
pub use icon::{Icon, IconButton, icon};
pub use keypad::{Keypad, keep_focus};
