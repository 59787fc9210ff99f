//! Shared by the integration tests, each of which uses a part of it.
#![allow(dead_code)]

use std::{env, fs, io::Write, path::PathBuf};

use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Config::default() }
}

/// A path in the public test data, or `None` (reported as a skip) without `NINEFOLD_DATA`.
pub fn data_path(name: &str) -> Option<PathBuf> {
    let folder = env::var_os("NINEFOLD_DATA");
    if folder.is_none() {
        // Written directly, because the test harness swallows `eprintln!` from passing tests.
        let _ = writeln!(std::io::stderr(), "skipped: {name} needs NINEFOLD_DATA");
    }
    Some(PathBuf::from(folder?).join(name))
}

pub fn data(name: &str) -> Option<String> {
    data_path(name).map(|path| fs::read_to_string(path).unwrap())
}
