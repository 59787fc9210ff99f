//! Where puzzles come from.

use std::{
    fs::File,
    io::{self, BufRead, BufReader},
    path::PathBuf,
};

use anyhow::{Context, Result};
use ninefold_engine::grid::Grid;

#[derive(clap::Args)]
pub struct Input {
    /// The file to read; standard input without it
    file: Option<PathBuf>,
}

impl Input {
    pub fn puzzles(&self) -> Result<impl Iterator<Item = Result<Grid>>> {
        let source: Box<dyn BufRead> = match &self.file {
            Some(path) => Box::new(BufReader::new(
                File::open(path).with_context(|| format!("cannot open {}", path.display()))?,
            )),
            None => Box::new(io::stdin().lock()),
        };
        Ok(source.lines().map(|line| Ok(line?.trim().parse()?)))
    }
}
