//! Entering a puzzle by typing, pasting or opening a file, to solve it or to play it.

mod collection;
mod details;
mod draft;
mod drafting;
mod examination;
mod miniature;
mod reading;
mod screen;
mod sources;
mod status;
mod tools;
mod workbench;

pub use screen::screen;
