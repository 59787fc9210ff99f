use std::collections::HashSet;

use ninefold_engine::{
    game::starter,
    puzzle::{Cage, Checked, Defect, Geometry, Puzzle, Setup},
    solver::general::{Budget, OutOfBudget, Solver, Verdict},
};
use rand::RngExt;

use crate::{
    oracle,
    samples::{self, boxes, fill, verdict, with_sum_off},
};

/// Sound puzzles, and ones with a given changed or with part of one sum moved to another.
fn trials() -> impl Iterator<Item = (Geometry, Vec<u8>)> {
    let sizes = [(4, 0.1, 150), (6, 0.25, 200), (8, 0.4, 40), (9, 0.42, 80), (12, 0.6, 8)];
    let seeds = |(size, given, count)| (0..count).map(move |seed| (size, given, seed));
    sizes.into_iter().flat_map(seeds).map(|(size, given, seed)| {
        let (mut geometry, mut givens) = samples::puzzle(size, given, seed).0.into_parts();
        let rng = &mut samples::rng(!seed);
        if seed % 3 == 1 {
            givens[rng.random_range(0..size * size)] = rng.random_range(1..=size as u8);
        } else if seed % 3 == 2 {
            for by in [1, -1] {
                geometry =
                    with_sum_off(&geometry, rng.random_range(0..size), by).unwrap_or(geometry);
            }
        }
        (geometry, givens)
    })
}

#[test]
fn every_mix_of_rules_has_the_solutions_that_the_oracle_finds() {
    const LIMIT: usize = 40;
    let mut counts = HashSet::new();
    for (geometry, givens) in trials() {
        let solver = Solver::new(&geometry);
        let found = solver.solutions(&givens, LIMIT, &mut Budget::unlimited()).unwrap();
        let expected = oracle::solutions(&geometry, &givens, LIMIT);
        assert_eq!(found.len(), expected.len(), "{geometry:?} {givens:?}");
        assert_eq!(found.iter().collect::<HashSet<_>>().len(), found.len());
        for solution in &found {
            assert!(geometry.is_solved_by(solution));
            assert!(givens.iter().zip(solution).all(|(&given, &at)| given == 0 || given == at));
        }
        counts.insert(found.len());
    }
    assert!([0, 1, 2, LIMIT].iter().all(|count| counts.contains(count)));
}

#[test]
fn searches_that_take_turns_give_each_solution_once() {
    // There are 28,200,960 grids of this size, and 720 first rows.
    let solver = Solver::new(&boxes(6));
    let found =
        solver.solutions(&[1, 2, 3, 4, 5, 6], usize::MAX, &mut Budget::unlimited()).unwrap();
    assert_eq!((found.len(), found.iter().collect::<HashSet<_>>().len()), (39_168, 39_168));
}

#[test]
fn a_cell_can_differ_when_some_solution_does() {
    for seed in 0..30 {
        let (setup, solution) = samples::puzzle(6, 0.3, seed);
        let solver = Solver::new(setup.geometry());
        let all = oracle::solutions(setup.geometry(), setup.digits(), usize::MAX);
        for (cell, &digit) in solution.iter().enumerate() {
            let answer = solver.can_differ(setup.digits(), cell, digit, &mut Budget::unlimited());
            assert_eq!(answer, Ok(all.iter().any(|other| other[cell] != digit)));
        }
    }
}

#[test]
fn solutions_keep_to_the_candidates() {
    let solver = Solver::new(&boxes(4));
    let among = |candidates: &[u16]| {
        solver.solutions_among(candidates, 1000, &mut Budget::unlimited()).unwrap()
    };
    assert_eq!(among(&[]).len(), 288);
    assert_eq!(among(&[0b0101]).len(), 144);
    assert!(among(&[0b0101]).iter().all(|solution| [1, 3].contains(&solution[0])));
    assert!(among(&[0b11, 0b11, 0b11]).is_empty() && among(&[0b1_0000]).is_empty());
}

#[test]
fn a_seed_picks_a_solution_at_every_size() {
    for size in Geometry::SIZES {
        let geometry = boxes(size).with_diagonals();
        let grids: HashSet<_> = (0..4).map(|seed| fill(&geometry, seed)).collect();
        assert!(grids.len() > 2 && grids.iter().all(|grid| geometry.is_solved_by(grid)));
        assert!(grids.contains(&fill(&geometry, 0)));
    }
}

#[test]
fn a_conflict_names_the_cells_that_break_a_cage() {
    let cages = [Cage::new([0, 1, 2], Some(7)), Cage::new([12, 21], None)];
    let geometry = boxes(6).with_cages(cages).unwrap();
    let with = |placed: &[(usize, u8)]| {
        let mut givens = vec![0; 36];
        for &(cell, digit) in placed {
            givens[cell] = digit;
        }
        verdict(&Setup::new(geometry.clone(), givens).unwrap())
    };
    assert_eq!(with(&[(1, 5), (30, 1)]), Verdict::Conflict(vec![1]));
    assert_eq!(with(&[(0, 1), (1, 2), (2, 3)]), Verdict::Conflict(vec![0, 1, 2]));
    assert_eq!(with(&[(12, 4), (21, 4)]), Verdict::Conflict(vec![12, 21]));
    assert_eq!(with(&[(5, 4)]), Verdict::Unsolvable);
    assert!(matches!(with(&[(0, 4)]), Verdict::Multiple(_)));
}

#[test]
fn a_search_stops_at_its_budget() {
    let (solver, budget) = (Solver::new(&boxes(16)), &mut Budget::steps(500));
    assert_eq!(solver.solve(&[], budget), Err(OutOfBudget));
    assert!((500..5000).contains(&budget.spent()));
}

#[test]
fn only_a_setup_with_a_solution_passes_the_check_or_decodes() {
    let check = |setup| Checked::check(setup, &mut Budget::unlimited());
    let (setup, solution) = samples::killer(6, 1);
    let checked = check(setup.clone()).unwrap();
    assert!(checked.is_unique() && checked.solution() == solution);
    let decode = |solution: &[u8]| {
        postcard::from_bytes::<Checked>(&postcard::to_allocvec(&(&setup, solution, true)).unwrap())
    };
    assert_eq!(decode(&solution), Ok(checked));
    assert!(decode(&fill(&boxes(6), 2)).is_err() && decode(&[]).is_err());

    let wrong = (0..9).find_map(|cage| with_sum_off(setup.geometry(), cage, 1)).unwrap();
    assert_eq!(check(Setup::empty(wrong)), Err(Defect::NoSolution));
    let clash = check(Setup::new(boxes(4), [vec![1, 1], vec![0; 14]].concat()).unwrap());
    assert_eq!(clash.unwrap_err().to_string(), "the givens clash at r1c1, r1c2");
    assert_eq!(check(starter(1).into()), Ok(Puzzle::check(&starter(1)).unwrap().into()));
}
