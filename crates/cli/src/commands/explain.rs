use std::fmt::Write;

use anyhow::{Context, Result};
use ninefold_engine::{
    grid::Grid,
    logic,
    solver::{self, Verdict},
};

use crate::{batch::Batch, input::Input};

/// Print the steps that solve each puzzle, with the reason for each
#[derive(clap::Args)]
pub struct Explain {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    batch: Batch,
}

impl Explain {
    pub fn run(self) -> Result<()> {
        self.batch.print(self.input.puzzles()?, |puzzle| {
            explain(puzzle.as_classic().context("only a classic 9x9 can be explained")?)
        })
    }
}

fn explain(puzzle: &Grid) -> Result<String> {
    let mut text = format!("{puzzle}\n\n");
    let mut reached = *puzzle;
    for (number, step) in (1..).zip(logic::walkthrough(puzzle)) {
        writeln!(text, "{number}. {}: {}", step.title, step.conclusion)?;
        for paragraph in &step.why {
            writeln!(text, "   {paragraph}")?;
        }
        for (cell, digit) in step.placements {
            reached[cell] = Some(digit);
        }
    }
    match solver::solve(puzzle) {
        Verdict::Unique(_) => writeln!(text, "Solved: {reached}"),
        Verdict::Multiple(_) => {
            writeln!(text, "The puzzle has several solutions, and logic ends at: {reached}")
        }
        Verdict::Unsolvable => writeln!(text, "The puzzle has no solution."),
        Verdict::Conflict(cells) => {
            let cells: Vec<_> = cells.iter().map(|cell| cell.to_string()).collect();
            writeln!(text, "These givens clash: {}.", cells.join(", "))
        }
    }?;
    Ok(text)
}
