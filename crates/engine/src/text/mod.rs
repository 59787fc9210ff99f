//! Puzzles as text.

mod read;
mod write;

pub use read::{Cause, MAX_LINE_BYTES, ReadError, Reader, read};
pub use write::rows;
