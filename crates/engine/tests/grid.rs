mod common;

use ninefold_engine::grid::{Cell, CellSet, Digit, Grid, House, LineError, Symmetry};
use proptest::prelude::*;

fn any_grid() -> impl Strategy<Value = Grid> {
    "[.]{0,40}[1-9.]{81}".prop_map(|line| line[..81].parse().unwrap())
}

#[test]
fn peers_are_the_twenty_cells_that_share_a_house() {
    for cell in Cell::all() {
        let sharing = CellSet::ALL.without(cell).filter(|other| {
            other.row() == cell.row()
                || other.column() == cell.column()
                || (other.row() / 3, other.column() / 3) == (cell.row() / 3, cell.column() / 3)
        });
        assert_eq!(cell.peers(), sharing);
        assert_eq!(sharing.len(), 20);
    }
    assert!(House::all().all(|house| house.cells().len() == 9));
}

#[test]
fn a_bad_line_names_its_fault() {
    assert_eq!("1".repeat(80).parse::<Grid>(), Err(LineError::Length(80)));
    assert_eq!("é".repeat(81).parse::<Grid>(), Err(LineError::Symbol('é')));
    assert_eq!(Digit::new(10), None);
}

proptest! {
    #![proptest_config(common::seeded(200))]

    #[test]
    fn lines_round_trip_with_either_blank(grid in any_grid()) {
        prop_assert_eq!(grid.to_line('0').parse(), Ok(grid));
        prop_assert_eq!(grid.to_string().parse(), Ok(grid));
    }

    #[test]
    fn a_cell_clashes_when_a_peer_holds_its_digit(grid in any_grid()) {
        let clashing = grid.filled().filter(|cell| cell.peers().iter().any(|peer| grid[peer] == grid[cell]));
        prop_assert_eq!(grid.clashes(), clashing);
    }

    #[test]
    fn symmetries_keep_clues_and_clashes(grid in any_grid(), seed: u64) {
        let image = Symmetry::random(seed).apply(&grid);
        prop_assert_eq!(image.filled().len(), grid.filled().len());
        prop_assert_eq!(image.clashes().len(), grid.clashes().len());
    }
}
