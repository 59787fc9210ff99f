use anyhow::Result;

use crate::{batch::Batch, board::push_board, input::Input};

/// Print each puzzle as one line of 81 characters, with a dot for a blank
#[derive(clap::Args)]
pub struct Convert {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    batch: Batch,
}

impl Convert {
    pub fn run(self) -> Result<()> {
        self.batch.print(self.input.puzzles()?, |grid| {
            let mut line = String::new();
            push_board(&mut line, &grid);
            Ok(line)
        })
    }
}
