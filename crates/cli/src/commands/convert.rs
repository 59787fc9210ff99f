use anyhow::Result;

use crate::{batch::Batch, board::push_puzzle, input::Input};

/// Print each puzzle on one line: 81 characters for a classic 9x9, else f-puzzles JSON
#[derive(clap::Args)]
pub struct Convert {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    batch: Batch,
    /// Leave out the digits that the format marks as a player's
    #[arg(long)]
    givens: bool,
}

impl Convert {
    pub fn run(self) -> Result<()> {
        self.batch.print(self.input.puzzles()?, |puzzle| {
            let puzzle = if self.givens { puzzle.without_entries() } else { puzzle };
            let mut line = String::new();
            push_puzzle(&mut line, &puzzle);
            Ok(line)
        })
    }
}
