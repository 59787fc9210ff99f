//! The `ninefold` command-line tool: a thin shell on the engine.

mod batch;
mod board;
mod commands;
mod input;
mod progress;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::Parser;

/// Solve, rate, explain, convert and generate Sudoku puzzles.
#[derive(Parser)]
#[command(name = "ninefold", version)]
enum Command {
    Convert(commands::convert::Convert),
    Solve(commands::solve::Solve),
    Rate(commands::rate::Rate),
    Explain(commands::explain::Explain),
    Generate(commands::generate::Generate),
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Convert(command) => command.run(),
        Command::Solve(command) => command.run(),
        Command::Rate(command) => command.run(),
        Command::Explain(command) => command.run(),
        Command::Generate(command) => command.run(),
    };
    match outcome {
        Err(error) if !is_closed_pipe(&error) => {
            report(&error);
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn report(error: &anyhow::Error) {
    // `eprintln!` would panic if standard error is a closed pipe too.
    let _ = writeln!(io::stderr(), "ninefold: {error:#}");
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
