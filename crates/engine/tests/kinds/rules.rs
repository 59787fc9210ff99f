use ninefold_engine::{
    game::starter,
    grid::Cell,
    puzzle::{Cage, Diagonal, Geometry, HouseName, Impossible, Kind, Setup},
};

use crate::samples::{self, boxes};

#[test]
fn the_classic_geometry_has_the_classic_peers() {
    let peers = Geometry::classic().peers();
    for cell in Cell::all() {
        assert!(cell.peers().iter().map(Cell::index).eq(peers[cell.index()].iter().copied()));
    }
    assert_eq!(Setup::from(starter(1)).to_classic(), Some(starter(1)));
    assert_eq!(Setup::empty(boxes(9).with_diagonals()).to_classic(), None);
}

#[test]
fn houses_say_what_they_are() {
    let houses = boxes(4).with_diagonal(Diagonal::Rising).with_windows().unwrap().houses();
    let last = [
        (HouseName::Box(3), vec![10, 11, 14, 15]),
        (HouseName::Diagonal(Diagonal::Rising), vec![3, 6, 9, 12]),
        (HouseName::Window(0), vec![5, 6, 9, 10]),
    ];
    assert_eq!(houses[11..], last);
    assert_eq!(boxes(6).houses()[13], (HouseName::Box(1), vec![3, 4, 5, 9, 10, 11]));
    let corners = |size| -> Vec<_> {
        boxes(size).with_windows().unwrap().groups().iter().map(|window| window[0]).collect()
    };
    assert_eq!(corners(9), [10, 14, 46, 50]);
    assert_eq!(corners(16), [17, 22, 27, 97, 102, 107, 177, 182, 187]);
}

#[test]
fn the_same_rules_are_equal_in_any_order() {
    let killer = |cages: [&[usize]; 2]| {
        boxes(4).with_cages(cages.map(|cells| Cage::new(cells.to_vec(), Some(5)))).unwrap()
    };
    assert_eq!(killer([&[0, 1], &[7, 3]]), killer([&[3, 7], &[1, 0]]));
    let jigsaw = |labels: &str| {
        boxes(4).with_regions(&labels.bytes().map(usize::from).collect::<Vec<_>>()).unwrap()
    };
    assert_eq!(jigsaw("aaabacbbccdbcddd"), jigsaw("7771731133013000"));
    assert_eq!(jigsaw("aaabacbbccdbcddd").kinds(), [Kind::Jigsaw]);
    assert_eq!(jigsaw("ddccddccbbaabbaa"), boxes(4));
    assert_eq!(boxes(4).kinds(), [Kind::Classic]);
}

#[test]
fn impossible_rules_point_at_their_cells() {
    let cage = |cells: &[usize], sum| Cage::new(cells.to_vec(), sum);
    let killer = |cages: &[Cage]| boxes(4).with_cages(cages.to_vec()).unwrap_err();
    let labels = [0, 0, 1, 1, 0, 0, 0, 1, 2, 2, 3, 3, 2, 2, 3, 3];
    let cases: [(Impossible, &[usize], &str); 8] = [
        (killer(&[cage(&[5, 6], Some(8))]), &[5, 6], "r2c2, r2c3 cannot add up to 8"),
        (killer(&[cage(&[0, 1], None), cage(&[1, 2], None)]), &[1], "overlap at r1c2"),
        (killer(&[cage(&[0, 1, 2, 3, 4], None)]), &[0, 1, 2, 3, 4], "more than 4 cells"),
        (killer(&[cage(&[16], None)]), &[], "outside the grid"),
        (boxes(4).with_regions(&labels).unwrap_err(), &[0, 1, 4, 5, 6], "5 cells, 4 needed"),
        (Setup::new(boxes(4), vec![5; 16]).unwrap_err(), &[0], "r1c1 holds a digit above 4"),
        (boxes(6).with_windows().unwrap_err(), &[], "not 6"),
        (Geometry::boxes(25).unwrap_err(), &[], "not 25"),
    ];
    for (error, cells, words) in cases {
        assert_eq!(error.cells(), cells);
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn a_setup_survives_postcard_and_damage_is_refused_or_harmless() {
    for seed in 0..20 {
        let (setup, _) = samples::puzzle(6, 0.3, seed);
        let bytes = postcard::to_allocvec(&setup).unwrap();
        assert_eq!(postcard::from_bytes(&bytes), Ok(setup));
        for at in 0..bytes.len() {
            let mut damaged = bytes.clone();
            damaged[at] = damaged[at].wrapping_add(1 + 12 * seed as u8);
            if let Ok(other) = postcard::from_bytes::<Setup>(&damaged) {
                other.geometry().clashes(other.digits());
            }
        }
    }
}
