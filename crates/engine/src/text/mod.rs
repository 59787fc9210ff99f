//! Puzzles as text.

mod imported;
mod read;
mod write;

pub use imported::Imported;
pub use read::{Cause, MAX_LINE_BYTES, ReadError, Reader, read, read_any};
pub use write::{board, puzzle_line, rows};
