//! The rules of every kind of puzzle, as plain data. They lie beneath the solver and the reader,
//! and are public through [`crate::puzzle`].

mod cage;
mod code;
mod geometry;
mod houses;
mod impossible;
mod kind;
mod setup;
mod sketch;
mod variety;

pub use cage::Cage;
pub(crate) use cage::{combinations, possible_sums};
pub use code::BadCode;
pub use geometry::Geometry;
pub use houses::{Diagonal, HouseName};
pub use impossible::{Impossible, NamedCells};
pub use kind::{Kind, UnknownKind};
pub use setup::Setup;
pub use sketch::Sketch;
pub use variety::Variety;
