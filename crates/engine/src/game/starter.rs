use crate::grid::{Grid, Symmetry};

/// Made by `ninefold generate --level easy`.
const PATTERN: &str =
    ".34.72.89....19.5..2.53.4.6..37..8.5.4.....6.6.7..13..4.6.25.3..8.16....27.39.61.";

/// An easy puzzle that takes no search to make, so that a first visit need not wait for the worker.
pub fn starter(seed: u64) -> Grid {
    Symmetry::random(seed).apply(&PATTERN.parse().unwrap_or_default())
}
