use anyhow::Result;
use ninefold_engine::{Level, generator};

use crate::batch::Batch;

/// Print new puzzles, each with one solution
#[derive(clap::Args)]
pub struct Generate {
    /// easy, medium, hard, expert, master or extreme
    #[arg(long)]
    level: Level,
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// The same seed gives the same puzzles; random without it
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[command(flatten)]
    batch: Batch,
}

impl Generate {
    pub fn run(self) -> Result<()> {
        let first = self.seed.map_or_else(getrandom::u64, Ok)?;
        let seeds = (0..self.count).map(|offset| Ok(first.wrapping_add(offset)));
        self.batch.print(seeds, |seed| Ok(generator::generate(self.level, seed)?.to_string()))
    }
}
