//! Ordinary grids never reach the learning search, so it is held to the plain solver directly.

use std::collections::HashSet;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

use super::Learner;
use crate::{
    generator::carve::{Layout, carve, solved_grid},
    grid::{Cell, Digit, Grid},
    solver::plain,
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

#[test]
fn it_yields_each_solution_once_whatever_digit_replaces_a_clue() {
    const LIMIT: usize = 30;
    for (mut grid, cell, _) in puzzles() {
        for digit in Digit::all() {
            grid[cell] = Some(digit);
            let found: Vec<_> = Learner::new(&grid).take(LIMIT).collect();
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
        assert_eq!(Learner::new(&grid).without(blank, only).next(), None);

        grid[cell] = None;
        let other = Learner::new(&grid).without(cell, digit).next().unwrap();
        assert!(other.is_solved() && other.extends(&grid) && other[cell] != Some(digit), "{grid}");
    }
}
