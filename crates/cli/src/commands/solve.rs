use std::{fmt::Write, time::Instant};

use anyhow::Result;
use ninefold_engine::solver::{self, Verdict};

use crate::{batch::Batch, board::push_board, input::Input};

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
            let start = self.time.then(Instant::now);
            let verdict = solver::solve(&grid);
            let micros = start.map(|start| start.elapsed().as_micros());
            let word = match verdict {
                Verdict::Conflict(_) => "conflict",
                Verdict::Unsolvable => "none",
                Verdict::Unique(_) => "unique",
                Verdict::Multiple(_) => "multiple",
            };
            let mut line = String::with_capacity(192);
            push_board(&mut line, &grid);
            line.extend(["\t", word, "\t"]);
            if let Some(solution) = verdict.solution() {
                push_board(&mut line, solution);
            }
            if let Some(micros) = micros {
                write!(line, "\t{micros}")?;
            }
            Ok(line)
        })
    }
}
