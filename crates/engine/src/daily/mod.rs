//! The puzzles of each day, which are the same for everyone, and how a player has kept up.

mod calendar;
mod edition;
mod stamp;
mod streaks;

pub use calendar::{Begun, Calendar, Standing};
pub use edition::Daily;
pub use stamp::{Moment, Stamp};
pub use streaks::Streaks;
