//! Prints jobs with their native answers, for `tools/parity.js` to put to the WebAssembly worker.
//!
//! Each verdict is first held to the plain solver's, so an equal answer from the worker is too.

#[path = "../../engine/tests/common/grids.rs"]
mod grids;

use std::error::Error;

use ninefold_engine::{
    Level,
    generator::kinds::levels,
    grid::Grid,
    puzzle::{Geometry, Kind, Variety},
    solver,
};
use ninefold_worker::{
    Job,
    jobs::play::{Check, Generate},
};
use proptest::{
    strategy::{Strategy, ValueTree},
    test_runner::TestRunner,
};

fn main() -> Result<(), Box<dyn Error>> {
    let runner = &mut TestRunner::deterministic();
    for _ in 0..1000 {
        let grid = grids::any_grid().new_tree(runner).map_err(|why| why.to_string())?.current();
        grids::assert_plain_solver_agrees(&grid, solver::solve(&grid));
        print_case(&grid.to_string(), Check(grid.into()))?;
    }
    // These reach the learning search, and would stall the plain solver.
    for line in include_str!("../../engine/tests/slow_grids.tsv").lines() {
        let grid: Grid = line[..81].parse()?;
        print_case(&grid.to_string(), Check(grid.into()))?;
    }
    for level in Level::ALL {
        for seed in [0, 7, u64::MAX] {
            print_case(
                &format!("{level} from seed {seed}"),
                Generate { variety: Variety::CLASSIC, level, seed },
            )?;
        }
    }
    for (&kind, size) in Kind::ALL.iter().flat_map(|kind| Geometry::SIZES.map(|size| (kind, size)))
    {
        for &level in levels(kind, size) {
            let job = Generate { variety: Variety { kind, size }, level, seed: u64::MAX };
            print_case(&format!("{level} {size}x{size} {kind}"), job)?;
        }
    }
    Ok(())
}

/// One line of JSON: a label, the job's name, its encoded input and its encoded output.
fn print_case<J: Job>(label: &str, job: J) -> Result<(), Box<dyn Error>> {
    let input = postcard::to_allocvec(&job)?;
    let output = postcard::to_allocvec(&job.run())?;
    println!("{}", serde_json::to_string(&(label, J::NAME, input, output))?);
    Ok(())
}
