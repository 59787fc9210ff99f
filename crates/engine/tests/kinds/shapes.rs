use std::collections::HashSet;

use ninefold_engine::{
    generator::shapes::{self, CageStyle},
    puzzle::{Cage, Geometry, Kind},
};

use crate::samples::{boxes, fill, rng};

pub fn is_connected(size: usize, cells: &[usize]) -> bool {
    let touch =
        |a: usize, b: usize| (a / size).abs_diff(b / size) + (a % size).abs_diff(b % size) <= 1;
    let mut reached = vec![cells[0]];
    for _ in cells {
        let near = |&cell: &usize| reached.iter().any(|&other| touch(cell, other));
        reached = cells.iter().copied().filter(near).collect();
    }
    reached == cells
}

#[test]
fn jigsaws_are_connected_varied_and_solved_at_every_size() {
    for size in Geometry::SIZES {
        for rules in [boxes(size), boxes(size).with_diagonals()] {
            let count = if size > 9 { 2 } else { 8 };
            let draw = |seed| shapes::jigsaw(&rules, &mut rng(seed)).unwrap();
            let mut layouts = HashSet::new();
            for (jigsaw, solution) in (0..count).map(draw) {
                assert!(jigsaw.is(Kind::Jigsaw) && jigsaw.is(Kind::X) == rules.is(Kind::X));
                assert!(jigsaw.is_solved_by(&solution));
                let regions = &jigsaw.houses()[2 * size..3 * size];
                assert!(regions.iter().all(|(_, cells)| is_connected(size, cells)));
                layouts.insert(jigsaw);
            }
            assert!(size == 4 || layouts.len() as u64 == count, "{size}");
        }
    }
}

#[test]
fn cages_cover_the_grid_as_the_style_asks() {
    for (seed, size) in (0..120).zip(Geometry::SIZES.into_iter().cycle()) {
        let style = CageStyle::new(&[0, 8, 7, 3, 1], seed % 12 < 6);
        let solution = fill(&boxes(size), seed);
        let cages = shapes::cages(&solution, &style, &mut rng(seed));
        assert!(boxes(size).with_cages(cages.clone()).unwrap().is_solved_by(&solution));
        assert_eq!(cages.iter().map(|cage| cage.cells().len()).sum::<usize>(), size * size);
        for cells in cages.iter().map(Cage::cells) {
            assert!(cells.len() <= 5 && is_connected(size, cells));
            let turned: Vec<_> = cells.iter().rev().map(|cell| size * size - 1 - cell).collect();
            assert!(!style.symmetric || cages.iter().any(|cage| cage.cells() == turned));
        }
        assert!(cages.iter().filter(|cage| cage.cells().len() == 1).count() <= size / 2);
    }
}

#[test]
fn the_weights_steer_the_size_of_cages() {
    let solution = fill(&boxes(9), 1);
    let count =
        |weights| shapes::cages(&solution, &CageStyle::new(weights, false), &mut rng(1)).len();
    assert_eq!((count(&[1]), count(&[])), (81, 81));
    assert!((41..48).contains(&count(&[0, 1])));
    assert!((15..24).contains(&count(&[0, 0, 0, 1, 1, 0])));
}
