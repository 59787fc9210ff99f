use anyhow::Result;
use ninefold_engine::logic::{self, kinds::Study};

use crate::{batch::Batch, effort::Effort, input::Input};

/// Print each puzzle, its rating, its level and its hardest technique
#[derive(clap::Args)]
pub struct Rate {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    batch: Batch,
    #[command(flatten)]
    effort: Effort,
}

impl Rate {
    pub fn run(self) -> Result<()> {
        self.batch.print(self.input.puzzles()?, |puzzle| {
            // A study builds its tables anew, which takes as long as rating an easy classic.
            let grade = if let Some(grid) = puzzle.as_classic() {
                logic::rate(grid).map(|grade| (grade.rating, grade.hardest.into()))
            } else {
                let grade = self.effort.search(&puzzle.to_setup(), Study::new)?.rate();
                grade.map(|grade| (grade.rating, grade.hardest))
            };
            Ok(match grade {
                Some((rating, hardest)) => {
                    format!("{puzzle}\t{rating}\t{}\t{hardest}", rating.level())
                }
                None => format!("{puzzle}\t-\t-\t-"),
            })
        })
    }
}
