//! The native side of `../solver.sh`: `MEASUREMENT < FILE`, or `hunt SECONDS SEED < STARTS`.

mod hunt;

use std::{env, error::Error, io, process::ExitCode, time::Duration};

use ninefold_solver_bench::{grids, measure};

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("solver benchmark: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let text = io::read_to_string(io::stdin())?;
    match &arguments[..] {
        [name] => println!("{}", measure(name, &text)?),
        [name, seconds, seed] if name == "hunt" => {
            let starts = if text.is_empty() { Vec::new() } else { grids(&text)? };
            hunt::hunt(Duration::from_secs(seconds.parse()?), seed.parse()?, &starts);
        }
        _ => return Err("expected a measurement's name, or hunt SECONDS SEED".into()),
    }
    Ok(())
}
