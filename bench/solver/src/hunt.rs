//! A hill-climbing search for the grids that cost the solver most.

use std::time::Duration;

use cpu_time::ThreadTime;
use ninefold_engine::{
    grid::{Cell, Grid, Symmetry},
    solver::{self, Effort},
};
use rand::{
    RngExt, SeedableRng,
    rngs::Xoshiro256PlusPlus as Rng,
    seq::{IndexedRandom, IteratorRandom},
};

/// A climb ends after this many tries without a new peak.
const STAMINA: usize = 2500;
/// Roughly the learning steps that take as long as one guess.
const STEPS_PER_GUESS: usize = 5;

/// Prints the peak of each climb: grid, solutions (at most 2), guesses and learning steps.
///
/// Half the climbs start from one of `starts`, if there are any, and the rest from random clues.
pub fn hunt(duration: Duration, seed: u64, starts: &[Grid]) {
    let rng = &mut Rng::seed_from_u64(seed);
    let began = ThreadTime::now();
    while began.elapsed() < duration {
        let start = starts.choose(rng).filter(|_| rng.random()).copied();
        let peak = climb(start.unwrap_or_else(|| sparse(rng)), rng);
        let Effort { guesses, learning_steps } = solver::effort(&peak);
        println!("{peak}\t{}\t{guesses}\t{learning_steps}", solver::solutions(&peak, 2).len());
    }
}

fn sparse(rng: &mut Rng) -> Grid {
    let mut grid = Grid::EMPTY;
    for _ in 0..rng.random_range(14..=24) {
        add_clue(&mut grid, rng);
    }
    grid
}

fn add_clue(grid: &mut Grid, rng: &mut Rng) {
    let cell = Cell::at(rng.random_range(0..9), rng.random_range(0..9));
    grid[cell] = (!grid.seen_from(cell)).iter().choose(rng);
}

fn cost(grid: &Grid) -> usize {
    let effort = solver::effort(grid);
    effort.guesses * STEPS_PER_GUESS + effort.learning_steps
}

fn climb(start: Grid, rng: &mut Rng) -> Grid {
    let mut here = (cost(&start), start);
    let mut peak = here;
    let mut tries = 0;
    while tries < STAMINA {
        tries += 1;
        let grid = mutated(here.1, rng);
        let next = (cost(&grid), grid);
        // Small steps down let the climb leave a lesser peak.
        if next.0 >= here.0 || next.0 * 10 >= peak.0 * 9 {
            here = next;
        }
        if here.0 > peak.0 {
            (peak, tries) = (here, 0);
        }
    }
    peak.1
}

/// The grid reordered, or with up to two clues taken out and up to two put in that do not clash.
fn mutated(mut grid: Grid, rng: &mut Rng) -> Grid {
    if rng.random_ratio(1, 20) {
        return Symmetry::random(rng.random()).apply(&grid);
    }
    let removed = rng.random_range(0..=2);
    for _ in 0..removed {
        if let Some(cell) = grid.filled().iter().choose(rng) {
            grid[cell] = None;
        }
    }
    for _ in 0..rng.random_range(i32::from(removed == 0)..=2) {
        add_clue(&mut grid, rng);
    }
    grid
}
