use std::time::Instant;

use anyhow::Result;
use ninefold_engine::solver::{self, Verdict};

use crate::{batch::Batch, input::Input};

/// Print each puzzle, its verdict (unique, multiple, none or conflict) and a solution
#[derive(clap::Args)]
pub struct Solve {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    batch: Batch,
    /// Add the microseconds that each puzzle took
    #[arg(long)]
    time: bool,
}

impl Solve {
    pub fn run(self) -> Result<()> {
        self.batch.print(self.input.puzzles()?, |grid| {
            let start = Instant::now();
            let verdict = solver::solve(&grid);
            let micros = start.elapsed().as_micros();
            let word = match verdict {
                Verdict::Conflict(_) => "conflict",
                Verdict::Unsolvable => "none",
                Verdict::Unique(_) => "unique",
                Verdict::Multiple(_) => "multiple",
            };
            let solution = verdict.solution().map(ToString::to_string).unwrap_or_default();
            let time = if self.time { format!("\t{micros}") } else { String::new() };
            Ok(format!("{grid}\t{word}\t{solution}{time}"))
        })
    }
}
