//! Ordinary grids never reach the learning search, so it is held to the plain solver directly.

use std::{collections::HashSet, iter};

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

use crate::{
    generator::carve::{Layout, carve, solved_grid},
    grid::{Cell, Digit, Grid},
    solver::{candidates_of, learner, next_solution, plain},
};

/// Minimal puzzles, each with one of its clues.
fn puzzles() -> impl Iterator<Item = (Grid, Cell, Digit)> {
    (0..60).map(|seed| {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let puzzle = carve(&solved_grid(rng), Layout::Free, 0, rng);
        let (cell, digit) = puzzle.digits().choose(rng).unwrap();
        (puzzle, cell, digit)
    })
}

fn solution_without(grid: &Grid, cell: Cell, digit: Digit) -> Option<Grid> {
    let mut candidates = candidates_of(grid);
    candidates[cell.index()] &= !(1 << digit.index());
    next_solution(&mut learner(&candidates))
}

#[test]
fn it_yields_each_solution_once_whatever_digit_replaces_a_clue() {
    const LIMIT: usize = 30;
    for (mut grid, cell, _) in puzzles() {
        for digit in Digit::all() {
            grid[cell] = Some(digit);
            let mut learner = learner(&candidates_of(&grid));
            let found: Vec<_> = iter::from_fn(|| next_solution(&mut learner)).take(LIMIT).collect();
            assert_eq!(found.len(), plain::solutions(&grid, LIMIT).len(), "{grid}");
            assert_eq!(found.iter().collect::<HashSet<_>>().len(), found.len(), "{grid}");
            assert!(found.iter().all(|full| full.is_solved() && full.extends(&grid)), "{grid}");
        }
    }
}

#[test]
fn it_keeps_a_ruled_out_digit_out() {
    for (mut grid, cell, digit) in puzzles() {
        let solution = plain::solutions(&grid, 1)[0];
        let (blank, only) = solution.digits().find(|&(cell, _)| grid[cell].is_none()).unwrap();
        assert_eq!(solution_without(&grid, blank, only), None);

        grid[cell] = None;
        let other = solution_without(&grid, cell, digit).unwrap();
        assert!(other.is_solved() && other.extends(&grid) && other[cell] != Some(digit), "{grid}");
    }
}
