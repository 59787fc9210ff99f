use anyhow::{Context, Result};
use ninefold_engine::logic::{self, Grade};

use crate::{batch::Batch, input::Input};

/// Print each puzzle, its rating, its level and its hardest technique
#[derive(clap::Args)]
pub struct Rate {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    batch: Batch,
}

impl Rate {
    pub fn run(self) -> Result<()> {
        self.batch.print(self.input.puzzles()?, |puzzle| {
            let grid = *puzzle.as_classic().context("only a classic 9x9 can be rated")?;
            Ok(match logic::rate(&grid) {
                Some(Grade { rating, hardest }) => {
                    format!("{grid}\t{rating}\t{}\t{hardest}", rating.level())
                }
                None => format!("{grid}\t-\t-\t-"),
            })
        })
    }
}
