//! The board's vocabulary: cells, digits, houses, sets of them, and the one definition of peers.

mod candidates;
mod cell;
mod digit;
mod house;
mod sets;
mod symmetry;
mod values;

pub use candidates::Candidates;
pub use cell::Cell;
pub use digit::Digit;
pub use house::{House, HouseKind};
pub use sets::{CellSet, DigitSet};
pub use symmetry::Symmetry;
pub use values::{Grid, LineError};
