//! The lower part of the win's dialog: what the win means, and what to do next.

mod comparison;
mod view;

pub use view::summary;
