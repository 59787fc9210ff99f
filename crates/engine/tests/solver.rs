//! The solver and the carver against the plain solver, and the solver's work on its worst inputs.

mod common;
#[path = "common/grids.rs"]
mod grids;

use std::collections::HashSet;

use grids::{any_grid, assert_plain_solver_agrees};
use ninefold_engine::{
    generator::carve::{Layout, carve, solved_grid},
    grid::{Cell, Grid, Symmetry},
    solver::{self, Verdict, plain},
};
use proptest::prelude::*;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

proptest! {
    #![proptest_config(common::seeded(1500))]

    #[test]
    fn the_verdict_is_the_plain_solvers(grid in any_grid()) {
        assert_plain_solver_agrees(&grid, solver::solve(&grid));
    }
}

proptest! {
    #![proptest_config(common::seeded(300))]

    #[test]
    fn solutions_are_distinct_and_as_many_as_the_plain_solver_finds(
        grid in any_grid(),
        limit in 0..40usize,
    ) {
        let found = solver::solutions(&grid, limit);
        assert_distinct_solutions(&grid, &found, plain::solutions(&grid, limit).len());
    }
}

proptest! {
    #![proptest_config(common::seeded(40))]

    #[test]
    fn a_carved_puzzle_is_unique_and_has_no_clue_to_spare(seed: u64, symmetric: bool) {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let solution = solved_grid(rng);
        let layout = if symmetric { Layout::Symmetric } else { Layout::Free };
        let puzzle = carve(&solution, layout, 0, rng);
        assert_eq!(plain::solve(&puzzle), Verdict::Unique(solution));
        let clues = puzzle.filled();
        for cell in clues {
            let twin = if symmetric { Cell::at(8 - cell.row(), 8 - cell.column()) } else { cell };
            assert!(clues.contains(twin));
            let fewer = puzzle.restricted_to(clues.without(cell).without(twin));
            assert!(matches!(plain::solve(&fewer), Verdict::Multiple(_)));
        }
    }

    #[test]
    fn carving_stops_at_its_floor(seed: u64, floor in 36..=81usize) {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        assert_eq!(carve(&solved_grid(rng), Layout::Free, floor, rng).filled().len(), floor);
    }
}

#[track_caller]
fn assert_distinct_solutions(grid: &Grid, found: &[Grid], count: usize) {
    assert_eq!((found.len(), found.iter().collect::<HashSet<_>>().len()), (count, count), "{grid}");
    assert!(found.iter().all(|full| full.is_solved() && full.extends(grid)), "{grid}");
}

/// The worst finds of `./run bench solver --hunt`, each with its solutions counted up to 2, and the
/// learning steps that it may take.
fn slow_grids() -> impl Iterator<Item = (Grid, usize, usize)> {
    include_str!("slow_grids.tsv").lines().map(|line| {
        let fields: Vec<_> = line.split('\t').collect();
        (fields[0].parse().unwrap(), fields[1].parse().unwrap(), fields[2].parse().unwrap())
    })
}

#[test]
fn the_slowest_grids_known_take_bounded_work_under_symmetries() {
    for (grid, count, steps) in slow_grids() {
        for grid in (0..8).map(|seed| Symmetry::random(seed).apply(&grid)).chain([grid]) {
            assert_distinct_solutions(&grid, &solver::solutions(&grid, 2), count);
            let effort = solver::effort(&grid);
            assert!(effort.guesses <= 2000 && effort.learning_steps <= steps, "{grid} {effort:?}");
        }
    }
}

#[test]
fn the_learning_search_adds_to_what_the_fast_one_found() {
    let stalls = |grid: &Grid| solver::effort(grid).learning_steps > 0;
    let grids: Vec<_> =
        slow_grids().filter(|(grid, count, _)| *count == 2 && stalls(grid)).collect();
    assert!(!grids.is_empty());
    for (grid, ..) in grids {
        assert_distinct_solutions(&grid, &solver::solutions(&grid, 50), 50);
    }
}
