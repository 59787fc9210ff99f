//! Finding a grid's solutions by search.

pub mod plain;
mod verdict;

pub use plain::{solutions, solve};
pub use verdict::Verdict;
