use std::collections::HashSet;

use ninefold_engine::{
    Level,
    generator::kinds::{NoDeal, generate, levels},
    logic::kinds::Study,
    puzzle::{Geometry, Kind},
    solver::general::Budget,
    text,
};

use crate::shapes::is_connected;

/// Every kind, size and level that can be dealt.
pub fn offers() -> impl Iterator<Item = (Kind, usize, Level)> {
    let boards = Kind::ALL.iter().flat_map(|&kind| Geometry::SIZES.map(|size| (kind, size)));
    boards.flat_map(|(kind, size)| levels(kind, size).iter().map(move |&level| (kind, size, level)))
}

#[test]
fn each_offer_deals_its_kind_with_one_solution_at_its_level() {
    for (kind, size, level) in offers() {
        for seed in 0..if size > 9 { 1 } else { 3 } {
            let puzzle = generate(kind, size, level, seed).unwrap();
            assert_eq!((puzzle.geometry().kinds(), puzzle.geometry().size()), (vec![kind], size));
            let grade = Study::new(&puzzle, &mut Budget::unlimited()).unwrap().rate();
            assert_eq!(grade.map(|it| it.rating.level()), Some(level), "{kind} {size} {seed}");
        }
    }
}

#[test]
fn each_size_reaches_its_level() {
    use Level::{Easy, Expert, Hard, Medium};
    for (size, level) in Geometry::SIZES.into_iter().zip([Easy, Medium, Medium, Expert, Hard, Hard])
    {
        for &kind in Kind::ALL {
            let exists = kind != Kind::Windoku || [4, 9, 16].contains(&size);
            assert_eq!(levels(kind, size).contains(&level), exists, "{kind} {size}");
        }
    }
}

#[test]
fn what_is_not_offered_is_refused_with_what_is() {
    for (kind, size, level, offered) in [
        (Kind::Jigsaw, 6, Level::Hard, "levels on offer: easy, medium"),
        (Kind::Windoku, 6, Level::Easy, "sizes on offer: 4, 9, 16"),
        (Kind::X, usize::MAX, Level::Easy, "sizes on offer: 4, 6, 8, 9, 12, 16"),
    ] {
        let refusal = generate(kind, size, level, 0).unwrap_err();
        assert_eq!(refusal, NoDeal::NotOffered { kind, size, level });
        assert!(refusal.to_string().ends_with(offered), "{refusal}");
    }
}

#[test]
fn killers_have_small_whole_cages_and_only_easy_ones_have_givens() {
    for &level in levels(Kind::Killer, 9) {
        let mut lengths = Vec::new();
        for puzzle in (0..6).map(|seed| generate(Kind::Killer, 9, level, seed).unwrap()) {
            assert_eq!(puzzle.digits().iter().any(|&digit| digit > 0), level == Level::Easy);
            for cage in puzzle.geometry().cages() {
                assert!(cage.sum().is_some() && is_connected(9, cage.cells()));
                lengths.push(cage.cells().len());
            }
        }
        assert_eq!(lengths.iter().sum::<usize>(), 6 * 81);
        assert!(lengths.iter().all(|length| (2..=5).contains(length)));
        assert!(lengths.iter().filter(|&&length| length == 5).count() * 5 < lengths.len());
    }
}

#[test]
fn jigsaws_differ_in_shape() {
    let deal = |seed| generate(Kind::Jigsaw, 9, Level::Easy, seed).unwrap().into_parts().0;
    assert_eq!((0..30).map(deal).collect::<HashSet<_>>().len(), 30);
}

/// A change to the shapes, the filling, the ladder or the `rand` crate shows here.
#[test]
fn a_seed_always_deals_the_same_puzzle() {
    let checksum = |wanted: Kind| {
        let offers = offers().filter(|&(kind, size, _)| kind == wanted && size <= 12);
        let deals = offers.map(|(kind, size, level)| generate(kind, size, level, 7).unwrap());
        let lines: String = deals.map(|puzzle| text::puzzle_line(&puzzle)).collect();
        format!("{:08x}", crc32fast::hash(lines.as_bytes()))
    };
    let checksums: Vec<_> = Kind::ALL.iter().copied().map(checksum).collect();
    assert_eq!(checksums, ["36de7828", "e270d8bf", "42b52dd9", "4c45ded5", "02e2620b"]);
}
