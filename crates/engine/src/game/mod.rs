//! A game in progress: a [`Command`] becomes a move, which changes the [`Board`] and joins the
//! history.

mod board;
mod command;
mod history;
mod moves;
mod square;
mod state;
mod tally;

pub use board::Board;
pub use command::{Command, NoteKind, Rules};
pub use square::{Colour, Origin, Square};
pub use state::{Game, Progress};
pub use tally::Tally;
