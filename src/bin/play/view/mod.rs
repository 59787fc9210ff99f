//! The play screen's components.

mod actions;
mod bars;
mod board;
mod dialogs;
mod hint;
mod pad;
mod region;
mod screen;
mod won;

pub use screen::screen;
