//! Lessons, practice and the walkthrough.

mod contents;
mod exercises;
mod guide;
mod practice;
mod study;
mod topics;
mod tour;
mod walkthrough;
mod welcome;

pub use contents::contents;
pub use practice::practice;
pub use study::study;
pub use walkthrough::walkthrough;
pub use welcome::welcome;
