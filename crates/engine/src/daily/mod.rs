//! The puzzles of each day, which are the same for everyone.

mod edition;

pub use edition::Daily;
