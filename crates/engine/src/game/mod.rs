//! A game in progress: a [`Command`] becomes a move, which changes the [`Board`] and joins the
//! history.

mod board;
mod command;
mod day;
pub(crate) mod history;
mod marks;
mod moves;
mod solution;
mod square;
mod starter;
mod state;
mod stopwatch;
mod tally;

pub use board::Board;
pub use command::{Command, NoteKind, Rules};
pub use day::Day;
pub use marks::{Ink, Mark};
pub use solution::nearest_solution;
pub use square::{Colour, Origin, Square};
pub use starter::starter;
pub use state::{Game, Progress, Source};
pub use stopwatch::{Stopwatch, clock_text};
pub use tally::Tally;
