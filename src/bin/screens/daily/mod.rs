//! The daily puzzles: today's, the streak, and a calendar of every day before.

mod dates;
mod month;
mod progress;
mod puzzles;
mod screen;
mod words;

pub use dates::route_to;
pub use progress::{opening, streak_kept_by, watch_calendar};
pub use screen::screen;
pub use words::{days, title};
