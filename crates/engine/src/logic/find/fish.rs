//! X-wing, swordfish and jellyfish: some lines hold a digit only where as many others cross them.

use super::{Evidence, Found};
use crate::{
    grid::{CellSet, Digit, House, HouseKind},
    logic::{
        Position, Technique,
        geometry::{cells_of, houses_of, pick, seen_by_all, tight_choices},
        marks::Marks,
        step::Cost,
    },
};

#[derive(Clone, Debug)]
pub struct Fish {
    pub digit: Digit,
    pub bases: Vec<House>,
    pub covers: Vec<House>,
    /// The digit's places in the bases that no cover holds.
    pub fins: CellSet,
}

pub fn plain<const SIZE: usize>(position: &Position, found: &mut Found) {
    use Technique::{Jellyfish, Swordfish, XWing};
    let (technique, tenths) = [(XWing, 32), (Swordfish, 38), (Jellyfish, 52)][SIZE - 2];
    for view in views(position) {
        tight_choices(&view.crossings, SIZE, SIZE, &mut |bases, covers| {
            view.offer(technique, tenths, (bases, covers), found);
        });
    }
}

pub fn finned<const SIZE: usize>(position: &Position, found: &mut Found) {
    use Technique::{FinnedJellyfish, FinnedSwordfish, FinnedXWing};
    let (technique, tenths) =
        [(FinnedXWing, 43), (FinnedSwordfish, 55), (FinnedJellyfish, 60)][SIZE - 2];
    for view in views(position) {
        // Fins share a box with a cover, so they lie on at most two more lines, in one band.
        tight_choices(&view.crossings, SIZE, SIZE + 2, &mut |bases, crossed| {
            for band in [0, 3, 6] {
                for fins in (1..7).map(|lines: u16| lines << band) {
                    if fins & !crossed == 0 && (crossed ^ fins).count_ones() as usize == SIZE {
                        view.offer(technique, tenths, (bases, crossed ^ fins), found);
                    }
                }
            }
        });
    }
}

/// One digit's places, as the lines of one direction meet those of the other.
struct View {
    digit: Digit,
    places: CellSet,
    along: HouseKind,
    across: HouseKind,
    crossings: [u16; 9],
}

fn views(position: &Position) -> impl Iterator<Item = View> {
    use HouseKind::{Column, Row};
    Digit::all().flat_map(|digit| {
        let places = position.places(digit);
        let [mut by_row, mut by_column] = [[0; 9]; 2];
        for cell in places {
            by_row[cell.row()] |= 1 << cell.column();
            by_column[cell.column()] |= 1 << cell.row();
        }
        [(Row, Column, by_row), (Column, Row, by_column)].map(|(along, across, crossings)| View {
            digit,
            places,
            along,
            across,
            crossings,
        })
    })
}

impl View {
    fn offer(&self, technique: Technique, tenths: u8, lines: (u16, u16), found: &mut Found) {
        // Most fish have nothing in their covers to remove.
        if pick(self.crossings, !lines.0).all(|crossed| crossed & lines.1 == 0) {
            return;
        }
        let bases = || pick(houses_of(self.along), lines.0);
        let covers = || pick(houses_of(self.across), lines.1);
        let (body, covered) = (self.places & cells_of(bases()), cells_of(covers()));
        let (digit, fins) = (self.digit, body - covered);
        // A base made of fins alone is just a pointing or claiming digit.
        if bases().all(|base| base.cells().intersects(body - fins)) {
            let marks = Marks::one((covered - body) & seen_by_all(fins), digit);
            found.remove(technique, Cost::new(tenths, body.len()), marks, || {
                let (bases, covers) = (bases().collect(), covers().collect());
                Evidence::Fish(Fish { digit, bases, covers, fins })
            });
        }
    }
}
