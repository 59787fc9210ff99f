use std::{fmt::Write, time::Instant};

use anyhow::{Context, Result};
use ninefold_engine::{
    solver::{
        self,
        general::{self, Budget, Solver},
    },
    text::{self, Imported},
};

use crate::{
    batch::Batch,
    board::{push_board, push_puzzle},
    input::Input,
};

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
    /// Give up on a puzzle after this many million steps of search; 0 for never
    #[arg(long, value_name = "N", default_value_t = 2000)]
    effort: u32,
}

impl Solve {
    pub fn run(self) -> Result<()> {
        self.batch.print(self.input.puzzles()?, |puzzle| {
            let mut line = String::with_capacity(192);
            push_puzzle(&mut line, &puzzle);
            let start = self.time.then(Instant::now);
            self.push_verdict(&mut line, &puzzle)?;
            if let Some(start) = start {
                write!(line, "\t{}", start.elapsed().as_micros())?;
            }
            Ok(line)
        })
    }

    fn push_verdict(&self, line: &mut String, puzzle: &Imported) -> Result<()> {
        if let Some(grid) = puzzle.as_classic() {
            let verdict = solver::solve(grid);
            line.push_str(match verdict {
                solver::Verdict::Conflict(_) => "\tconflict\t",
                solver::Verdict::Unsolvable => "\tnone\t",
                solver::Verdict::Unique(_) => "\tunique\t",
                solver::Verdict::Multiple(_) => "\tmultiple\t",
            });
            verdict.solution().inspect(|solution| push_board(line, solution));
            return Ok(());
        }
        let setup = puzzle.to_setup();
        let mut budget = match self.effort {
            0 => Budget::unlimited(),
            millions => Budget::steps(u64::from(millions) * 1_000_000),
        };
        let verdict = (Solver::new(setup.geometry()).solve(setup.digits(), &mut budget))
            .with_context(|| format!("{line:.60}... needs a higher --effort"))?;
        line.push_str(match verdict {
            general::Verdict::Conflict(_) => "\tconflict\t",
            general::Verdict::Unsolvable => "\tnone\t",
            general::Verdict::Unique(_) => "\tunique\t",
            general::Verdict::Multiple(_) => "\tmultiple\t",
        });
        line.extend(verdict.solution().map(text::board));
        Ok(())
    }
}
