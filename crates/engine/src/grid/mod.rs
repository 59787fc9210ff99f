//! The board's vocabulary: cells, digits, houses and sets of them.
//!
//! The names here are for the classic board. Those in [`wide`] have room for every size, and both
//! are aliases of the types in [`generic`].

mod candidates;
mod capacity;
mod cell;
mod cell_set;
mod digit;
mod digit_set;
mod house;
mod sets;
mod symmetry;
mod values;

pub use house::{House, HouseKind};
pub use symmetry::Symmetry;
pub use values::LineError;

/// The vocabulary for a capacity `C`, which is [`NINE`](generic::NINE) or
/// [`SIXTEEN`](generic::SIXTEEN).
///
/// A board smaller than its capacity lies in the top left, so a cell has the same row and column
/// at both. `all` and `ALL` mean all that there is room for, and a
/// [`Topology`](crate::topology::Topology) says which cells and digits exist. Each type's `resized`
/// converts it to the other capacity.
pub mod generic {
    pub(crate) use super::capacity::{PerCell, PerDigit, side};
    pub use super::{
        candidates::Candidates,
        capacity::{NINE, SIXTEEN},
        cell::Cell,
        cell_set::CellSet,
        digit::Digit,
        digit_set::DigitSet,
        values::Grid,
    };
}

/// Names the types of the `generic` module in scope, at one capacity.
macro_rules! aliases {
    ($capacity:ident: $($name:ident),*) => {$(
        #[doc = concat!("See [`generic::", stringify!($name), "`].")]
        pub type $name = generic::$name<{ $crate::grid::generic::$capacity }>;
    )*};
}
pub(crate) use aliases;

aliases!(NINE: Candidates, Cell, CellSet, Digit, DigitSet, Grid);

/// The vocabulary with room for boards of up to 16 by 16.
pub mod wide {
    use super::generic;

    aliases!(SIXTEEN: Candidates, Cell, CellSet, Digit, DigitSet, Grid);
}
