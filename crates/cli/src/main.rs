//! The `ninefold` command-line tool: a thin shell on the engine.

mod batch;
mod commands;
mod input;

use std::{io, process::ExitCode};

use clap::Parser;

/// Solve, rate, explain, convert and generate Sudoku puzzles.
#[derive(Parser)]
#[command(name = "ninefold", version)]
enum Command {
    Solve(commands::solve::Solve),
    Generate(commands::generate::Generate),
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Solve(command) => command.run(),
        Command::Generate(command) => command.run(),
    };
    match outcome {
        Err(error) if !is_closed_pipe(&error) => {
            eprintln!("ninefold: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
