//! Drawing a jigsaw's regions and a killer's cages at random.
//!
//! ```
//! use ninefold_engine::{generator::shapes::{self, CageStyle}, puzzle::Geometry};
//! use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
//!
//! let rng = &mut Xoshiro256PlusPlus::seed_from_u64(7);
//! let (jigsaw, solution) = shapes::jigsaw(&Geometry::boxes(6)?, rng).unwrap();
//! let cages = shapes::cages(&solution, &CageStyle::default(), rng);
//! assert!(jigsaw.with_cages(cages)?.is_solved_by(&solution));
//! # Ok::<(), ninefold_engine::puzzle::Impossible>(())
//! ```

mod cages;
mod jigsaw;
mod layout;

pub use cages::{CageStyle, cages};
pub use jigsaw::jigsaw;

/// The cells that share an edge with this one.
pub(super) fn neighbours(size: usize, cell: usize) -> impl Iterator<Item = usize> {
    let (row, column) = (cell / size, cell % size);
    let above = (row > 0).then(|| cell - size);
    let left = (column > 0).then(|| cell - 1);
    let right = (column + 1 < size).then_some(cell + 1);
    let below = (row + 1 < size).then_some(cell + size);
    [above, left, right, below].into_iter().flatten()
}
