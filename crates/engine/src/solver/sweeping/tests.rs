//! Ordinary puzzles never reach the learner's turn, so the two are held to each other directly.

use std::iter;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Model, Sweeper};
use crate::{
    generator::shapes::{self, CageStyle},
    rules::{Cage, Geometry},
    solver::{
        budget::{Budget, Search},
        encoding::encode,
        general::Solver,
        learning::Learner,
    },
};

fn all_solutions(search: &mut impl Search) -> Vec<Vec<u8>> {
    let next = || search.next_solution(&mut Budget::unlimited()).unwrap();
    let mut found: Vec<_> = iter::from_fn(next).collect();
    found.sort_unstable();
    found
}

#[test]
fn it_has_the_learners_solutions_at_every_size_and_again_after_a_restart() {
    let sizes = [(4, 0.0), (6, 0.1), (8, 0.2), (9, 0.2), (12, 0.4), (16, 0.55)];
    let mut counts = Vec::new();
    for (seed, &(size, given)) in (0..72).zip(sizes.iter().cycle()) {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let boxes = Geometry::boxes(size).unwrap();
        let rules = if rng.random() { boxes.with_diagonals() } else { boxes };
        let solution = Solver::new(&rules).random_solution(&[], seed, &mut Budget::unlimited());
        let solution = solution.unwrap().unwrap();
        let cages = shapes::cages(&solution, &CageStyle::default(), rng);
        let some_sums =
            |it: Cage| Cage::new(it.cells().to_vec(), it.sum().filter(|_| rng.random_bool(0.8)));
        let geometry = rules.with_cages(cages.into_iter().map(some_sums)).unwrap();
        let options =
            |&digit: &u8| if rng.random_bool(given) { 1 << (digit - 1) } else { u16::MAX };
        let mut candidates: Vec<_> = solution.iter().map(options).collect();
        if rng.random_bool(0.3) {
            candidates[0] = !(1 << (solution[0] - 1));
        }

        let houses = geometry.house_cells();
        let expected = all_solutions(&mut Learner::new(&encode(&geometry, &houses), &candidates));
        let model = Model::new(&geometry, &houses);
        let mut sweeper = Sweeper::new(&model, &candidates);
        assert_eq!(all_solutions(&mut sweeper), expected, "{geometry:?} {candidates:?}");
        sweeper.restart();
        assert_eq!(all_solutions(&mut sweeper), expected);
        counts.push(expected.len().min(2));
    }
    assert!((0..=2).all(|count| counts.contains(&count)));
}
