//! Measurements of the solver, the same natively and in WebAssembly. `../solver.sh` runs them.

mod awkward;
mod clock;
mod kinds;
mod race;
mod slips;

use std::hint::black_box;

use ninefold_engine::{
    generator::carve::{self, Layout},
    grid::{Grid, Symmetry},
    solver::{self, Verdict, plain},
};
use race::race;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use sudoku::Sudoku;

/// How many reorderings of each grid `slowest` tries, besides the grid itself.
const SYMMETRIES: u64 = 30;

/// Runs the named measurement on a file's text, and returns its tab-separated figures.
#[cfg_attr(target_family = "wasm", wasm_bindgen::prelude::wasm_bindgen)]
pub fn measure(name: &str, text: &str) -> Result<String, String> {
    match name {
        "peer" => against_peer(&grids(text)?),
        "plain" => Ok(against_plain(&grids(text)?)),
        "slowest" => Ok(slowest(&grids(text)?)),
        "generate" => Ok(generation()),
        "kinds" => kinds::recorded(text),
        "awkward" => kinds::awkward(),
        "slips" => slips::slips(),
        _ => Err(format!("no measurement is called {name}")),
    }
}

/// The first column of each line that is not blank or a `#` comment.
pub fn grids(text: &str) -> Result<Vec<Grid>, String> {
    let grids: Vec<Grid> = (1..)
        .zip(text.lines())
        .filter_map(|(number, line)| Some((number, line.split_whitespace().next()?)))
        .filter(|(_, board)| !board.starts_with('#'))
        .map(|(number, board)| board.parse().map_err(|error| format!("line {number}: {error}")))
        .collect::<Result<_, _>>()?;
    if grids.is_empty() { Err("no puzzles".into()) } else { Ok(grids) }
}

/// Both sides find the solution and prove it unique, from a puzzle that is already parsed.
fn against_peer(grids: &[Grid]) -> Result<String, String> {
    let mut theirs = Vec::new();
    for grid in grids {
        let sudoku = Sudoku::from_str_line(&grid.to_string()).map_err(|error| error.to_string())?;
        let ours = match solver::solve(grid) {
            Verdict::Unique(solution) => Some(solution.to_string()),
            _ => None,
        };
        if ours != sudoku.solution().map(|solution| solution.to_string()) {
            return Err(format!("the solvers disagree on {grid}"));
        }
        theirs.push(sudoku);
    }
    Ok(race(grids.len(), |at| solver::solve(&grids[at]), |at| theirs[at].solution()))
}

fn against_plain(grids: &[Grid]) -> String {
    // The plain solver would take minutes over the whole of a hard file.
    let sample: Vec<_> = grids.iter().step_by(grids.len().div_ceil(200)).collect();
    race(sample.len(), |at| solver::solve(sample[at]), |at| plain::solve(sample[at]))
}

fn generation() -> String {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let ours = |_| carve::carve(&carve::solved_grid(rng), Layout::Free, 0, rng);
    race(200, ours, |_| Sudoku::generate_with_symmetry(sudoku::Symmetry::None))
}

/// The milliseconds of the slowest verdict, and its grid. Each time is the least of three.
fn slowest(grids: &[Grid]) -> String {
    let mut worst = (0.0, Grid::EMPTY);
    for grid in grids {
        let reordered = (0..SYMMETRIES).map(|seed| Symmetry::random(seed).apply(grid));
        for grid in reordered.chain([*grid]) {
            let once = |_| clock::time(|| _ = black_box(solver::solve(black_box(&grid))));
            let seconds = (0..3).map(once).fold(f64::INFINITY, f64::min);
            if seconds > worst.0 {
                worst = (seconds, grid);
            }
        }
    }
    format!("{:.2}\t{}", worst.0 * 1e3, worst.1)
}
