//! X-wing, swordfish and jellyfish: some lines hold a digit only where as many others cross them.

use std::iter;

use super::{Evidence, Found};
use crate::{
    grid::generic::{CellSet, Digit},
    logic::{
        Technique,
        choices::{pick, tight_choices},
        marks::Marks,
        position::Position,
        step::Cost,
        tables::{Tables, cells_of},
    },
    topology::House,
};

#[derive(Clone, Debug)]
pub struct Fish<const C: usize> {
    pub digit: Digit<C>,
    pub bases: Vec<House<C>>,
    pub covers: Vec<House<C>>,
    /// The digit's places in the bases that no cover holds.
    pub fins: CellSet<C>,
}

pub fn plain<const C: usize, const SIZE: usize>(position: &Position<C>, found: &mut Found<C>) {
    use Technique::{Jellyfish, Swordfish, XWing};
    let (technique, tenths) = [(XWing, 32), (Swordfish, 38), (Jellyfish, 52)][SIZE - 2];
    for view in views(position) {
        tight_choices(view.crossings(), SIZE, SIZE, &mut |bases, covers| {
            view.offer(technique, tenths, (bases, covers), found);
        });
    }
}

pub fn finned<const C: usize, const SIZE: usize>(position: &Position<C>, found: &mut Found<C>) {
    use Technique::{FinnedJellyfish, FinnedSwordfish, FinnedXWing};
    let (technique, tenths) =
        [(FinnedXWing, 43), (FinnedSwordfish, 55), (FinnedJellyfish, 60)][SIZE - 2];
    for view in views(position) {
        // Fins on more than two lines are seldom all seen from one cell, and in a classic box never.
        tight_choices(view.crossings(), SIZE, SIZE + 2, &mut |bases, crossed| {
            // Each subset of the crossed lines in turn, in ascending order.
            let next =
                |fins: &u16| Some(fins.wrapping_sub(crossed) & crossed).filter(|&it| it != 0);
            for fins in iter::successors(next(&0), next) {
                if (crossed ^ fins).count_ones() as usize == SIZE {
                    view.offer(technique, tenths, (bases, crossed ^ fins), found);
                }
            }
        });
    }
}

/// One digit's places, as the lines of one direction meet those of the other.
struct View<'t, const C: usize> {
    tables: &'t Tables<C>,
    digit: Digit<C>,
    places: CellSet<C>,
    along: &'t [House<C>],
    across: &'t [House<C>],
    crossings: [u16; 16],
}

fn views<'t, const C: usize>(position: &Position<'t, C>) -> impl Iterator<Item = View<'t, C>> {
    let tables = position.tables;
    let (rows, columns) = (tables.rows(), tables.columns());
    tables.digits().iter().flat_map(move |digit| {
        let places = position.places(digit);
        let [mut by_row, mut by_column] = [[0; 16]; 2];
        for cell in places {
            by_row[cell.row()] |= 1 << cell.column();
            by_column[cell.column()] |= 1 << cell.row();
        }
        [(rows, columns, by_row), (columns, rows, by_column)].map(|(along, across, crossings)| {
            View { tables, digit, places, along, across, crossings }
        })
    })
}

impl<const C: usize> View<'_, C> {
    fn crossings(&self) -> &[u16] {
        &self.crossings[..self.along.len()]
    }

    fn offer(&self, technique: Technique, tenths: u8, lines: (u16, u16), found: &mut Found<C>) {
        // Most fish have nothing in their covers to remove.
        if pick(self.crossings(), !lines.0).all(|crossed| crossed & lines.1 == 0) {
            return;
        }
        let bases = || pick(self.along.iter().copied(), lines.0);
        let covers = || pick(self.across.iter().copied(), lines.1);
        let (body, covered) = (self.places & cells_of(bases()), cells_of(covers()));
        let (digit, fins) = (self.digit, body - covered);
        // A base made of fins alone is just a pointing or claiming digit.
        if bases().all(|base| base.cells().intersects(body - fins)) {
            let marks = Marks::one((covered - body) & self.tables.seen_by_all(fins), digit);
            found.remove(technique, Cost::new(tenths, body.len()), marks, || {
                let (bases, covers) = (bases().collect(), covers().collect());
                Evidence::Fish(Fish { digit, bases, covers, fins })
            });
        }
    }
}
