//! Random grids of every kind, and the plain solver as their judge.

use ninefold_engine::{
    generator::carve::{Layout, carve, solved_grid},
    grid::{Cell, Digit, Grid},
    solver::{Verdict, plain},
};
use proptest::{collection::vec, prelude::*, sample::Index};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

/// Unique, multiple, unsolvable, sparse and clashing grids.
pub fn any_grid() -> impl Strategy<Value = Grid> {
    let thinned = (puzzle(), cells(1..30)).prop_map(|(mut grid, cells)| {
        for cell in cells {
            grid[cell] = None;
        }
        grid
    });
    let sparse = scribbled(Just(Grid::EMPTY), cells(0..26));
    let clashing = (puzzle(), cells(1..4), 1..=9u8).prop_map(|(mut grid, cells, digit)| {
        for cell in cells {
            grid[cell] = Digit::new(digit);
        }
        grid
    });
    prop_oneof![puzzle(), thinned, scribbled(puzzle(), cells(1..4)), sparse, clashing]
}

/// Where there are several solutions, the solvers need not pick the same one.
#[track_caller]
pub fn assert_plain_solver_agrees(grid: &Grid, verdict: Verdict) {
    match (verdict, plain::solve(grid)) {
        (Verdict::Multiple(solution), Verdict::Multiple(_)) => {
            assert!(solution.is_solved() && solution.extends(grid), "{grid}");
        }
        (verdict, expected) => assert_eq!(verdict, expected, "{grid}"),
    }
}

/// Half are minimal; the rest have anything up to 81 clues.
fn puzzle() -> impl Strategy<Value = Grid> {
    (any::<u64>(), prop_oneof![Just(0), 24..=81usize]).prop_map(|(seed, fewest_clues)| {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        carve(&solved_grid(rng), Layout::Free, fewest_clues, rng)
    })
}

fn cells(count: std::ops::Range<usize>) -> impl Strategy<Value = Vec<Cell>> {
    vec((0..9usize, 0..9usize).prop_map(|(row, column)| Cell::at(row, column)), count)
}

/// Writes digits that clash with nothing into the cells.
fn scribbled(
    grid: impl Strategy<Value = Grid>,
    cells: impl Strategy<Value = Vec<Cell>>,
) -> impl Strategy<Value = Grid> {
    (grid, cells, vec(any::<Index>(), Cell::COUNT)).prop_map(|(mut grid, cells, choices)| {
        for cell in cells {
            let options = !grid.seen_from(cell);
            grid[cell] = options.iter().nth(choices[cell.index()].index(options.len().max(1)));
        }
        grid
    })
}
