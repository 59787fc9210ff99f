//! Choosing a kind and a size to play.

mod choices;
mod screen;

pub use choices::{SIZES, variety_choices};
pub use screen::screen;
