//! The rules of every kind of puzzle, as plain data. They lie beneath the solver and the reader,
//! and are public through [`crate::puzzle`].

mod cage;
mod clashes;
mod geometry;
mod houses;
mod impossible;
mod kind;
mod setup;
mod wire;

pub use cage::Cage;
pub(crate) use cage::{combinations, possible_sums};
pub use geometry::Geometry;
pub use houses::{Diagonal, HouseName};
pub use impossible::{Impossible, NamedCells};
pub use kind::{Kind, UnknownKind};
pub use setup::Setup;
