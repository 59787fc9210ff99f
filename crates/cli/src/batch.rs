//! Answering a stream of items in parallel, in order and in constant memory.

use std::{
    io::{self, Write},
    num::NonZeroUsize,
};

use anyhow::Result;
use rayon::prelude::*;

const CHUNK: usize = 1024;

#[derive(clap::Args)]
pub struct Batch {
    /// How many threads to use; all cores without it
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

impl Batch {
    /// Prints the answer to each item, followed by a line break.
    pub fn print<T: Send>(
        &self,
        mut items: impl Iterator<Item = Result<T>>,
        answer: impl Fn(T) -> Result<String> + Sync,
    ) -> Result<()> {
        let threads = self.threads.map_or(0, NonZeroUsize::get);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
        let progress = indicatif::ProgressBar::new_spinner();
        loop {
            let chunk: Vec<T> = items.by_ref().take(CHUNK).collect::<Result<_>>()?;
            if chunk.is_empty() {
                return Ok(());
            }
            let lines: Vec<_> =
                pool.install(|| chunk.into_par_iter().map(&answer).collect::<Result<_>>())?;
            progress.suspend(|| writeln!(io::stdout(), "{}", lines.join("\n")))?;
            progress.inc(lines.len() as u64);
        }
    }
}
