use anyhow::Result;
use clap::error::ErrorKind;
use ninefold_engine::{
    Level,
    generator::kinds::{self, NoDeal},
    puzzle::Kind,
    text::Imported,
};

use crate::batch::{Batch, Items};

/// Print new puzzles, each with one solution
#[derive(clap::Args)]
pub struct Generate {
    /// easy, medium, hard, expert, master or extreme
    #[arg(long)]
    level: Level,
    /// classic, killer, jigsaw, x or windoku
    #[arg(long, value_name = "K", default_value_t = Kind::Classic)]
    kind: Kind,
    /// The number of rows: 4, 6, 8, 9, 12 or 16
    #[arg(long, value_name = "N", default_value_t = 9)]
    size: usize,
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
        let Self { kind, size, level, .. } = self;
        if !kinds::levels(kind, size).contains(&level) {
            let refusal = NoDeal::NotOffered { kind, size, level };
            clap::Error::raw(ErrorKind::InvalidValue, format!("{refusal}\n")).exit();
        }
        let first = self.seed.map_or_else(getrandom::u64, Ok)?;
        let seeds = Seeds { first, count: self.count, taken: 0 };
        self.batch.print(seeds, |seed| {
            Ok(Imported::from(kinds::generate(kind, size, level, seed)?).to_string())
        })
    }
}

/// The first seed as it is, then seeds far apart: `--seed 1` and `--seed 2` share no puzzles.
struct Seeds {
    first: u64,
    count: u64,
    taken: u64,
}

impl Iterator for Seeds {
    type Item = Result<u64>;

    fn next(&mut self) -> Option<Result<u64>> {
        // 2^64 over the golden ratio, whose multiples spread most evenly.
        const STRIDE: u64 = 0x9e37_79b9_7f4a_7c15;
        (self.taken < self.count).then(|| {
            self.taken += 1;
            Ok(self.first.wrapping_add(STRIDE.wrapping_mul(self.taken - 1)))
        })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.taken..self.count).size_hint()
    }
}

impl Items<u64> for Seeds {
    fn total(&self) -> Option<u64> {
        Some(self.count)
    }
}
