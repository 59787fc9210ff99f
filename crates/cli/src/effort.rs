//! The limit on searching for a puzzle's solutions.

use anyhow::{Context, Result};
use ninefold_engine::{
    puzzle::Setup,
    solver::general::{Budget, OutOfBudget},
    text,
};

#[derive(clap::Args)]
pub struct Effort {
    /// Give up on a puzzle after this many million steps of search; 0 for never
    #[arg(long, value_name = "N", default_value_t = 2000)]
    effort: u32,
}

impl Effort {
    /// Runs a search of the puzzle, and names the puzzle if that gives up.
    pub fn search<'a, T>(
        &self,
        puzzle: &'a Setup,
        search: impl FnOnce(&'a Setup, &mut Budget) -> Result<T, OutOfBudget>,
    ) -> Result<T> {
        let mut budget = match self.effort {
            0 => Budget::unlimited(),
            millions => Budget::steps(u64::from(millions) * 1_000_000),
        };
        search(puzzle, &mut budget).with_context(|| {
            format!("{:.60}... needs a higher --effort", text::puzzle_line(puzzle))
        })
    }
}
