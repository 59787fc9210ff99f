//! Seeded puzzles with a random mix of rules.

use ninefold_engine::{
    generator::shapes::{self, CageStyle},
    puzzle::{Cage, Diagonal, Geometry, Setup},
    solver::general::{Budget, Solver, Verdict},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

pub fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

pub fn boxes(size: usize) -> Geometry {
    Geometry::boxes(size).unwrap()
}

pub fn fill(geometry: &Geometry, seed: u64) -> Vec<u8> {
    Solver::new(geometry).random_solution(&[], seed, &mut Budget::unlimited()).unwrap().unwrap()
}

pub fn verdict(setup: &Setup) -> Verdict {
    Solver::new(setup.geometry()).solve(setup.digits(), &mut Budget::unlimited()).unwrap()
}

/// A puzzle with about this share of its cells given, and one of its solutions.
pub fn puzzle(size: usize, given: f64, seed: u64) -> (Setup, Vec<u8>) {
    let rng = &mut rng(seed);
    let mut geometry = match rng.random_range(0..6) {
        0 => boxes(size).with_diagonals(),
        1 => boxes(size).with_diagonal(Diagonal::Rising),
        2 => boxes(size).with_windows().unwrap_or_else(|_| boxes(size)),
        _ => boxes(size),
    };
    let mut solution = fill(&geometry, seed);
    if rng.random_bool(0.4) {
        (geometry, solution) = shapes::jigsaw(&geometry, rng).unwrap_or((geometry, solution));
    }
    if rng.random_bool(0.2) {
        let holder = |digit| (0..size * size).filter(|&at| solution[at] == digit).choose(rng);
        let group = (2..size as u8).filter_map(holder).collect();
        geometry = geometry.with_groups([group]).unwrap();
    }
    if rng.random_bool(0.7) {
        let style = CageStyle::new(&[1, 6, 6, 3, 2, 1, 1], rng.random());
        let whole = [1.0, 1.0, 0.9, 0.6][rng.random_range(0..4)];
        let mut cages = shapes::cages(&solution, &style, rng);
        cages.retain(|_| rng.random_bool(whole));
        for cage in &mut cages {
            *cage = Cage::new(cage.cells().to_vec(), cage.sum().filter(|_| rng.random_bool(whole)));
        }
        geometry = geometry.with_cages(cages).unwrap();
    }
    let givens = solution.iter().map(|&digit| digit * u8::from(rng.random_bool(given))).collect();
    (Setup::new(geometry, givens).unwrap(), solution)
}

/// A killer with one solution and no givens.
pub fn killer(size: usize, seed: u64) -> (Setup, Vec<u8>) {
    let (rng, solution) = (&mut rng(seed), fill(&boxes(size), seed));
    loop {
        let cages = shapes::cages(&solution, &CageStyle::default(), rng);
        let setup = Setup::empty(boxes(size).with_cages(cages).unwrap());
        if matches!(verdict(&setup), Verdict::Unique(_)) {
            return (setup, solution);
        }
    }
}

/// The rules with one cage's sum changed, unless no digits make the new sum.
pub fn with_sum_off(geometry: &Geometry, cage: usize, by: isize) -> Option<Geometry> {
    let mut cages = geometry.cages().to_vec();
    let sum = cages.get(cage)?.sum()?.checked_add_signed(by);
    cages[cage] = Cage::new(cages[cage].cells().to_vec(), sum);
    geometry.clone().with_cages(cages).ok()
}
