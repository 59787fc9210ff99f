//! The law of leftovers: some lines and as many regions hold the same digits, so what each has
//! beyond the other holds the same digits too.

use std::cmp::Reverse;

use super::{Evidence, Found};
use crate::{
    grid::generic::CellSet,
    logic::{Tactic, marks::Marks, position::Position, step::Cost, tables::cells_of},
    puzzle::Kind,
    topology::{House, Topology},
};

/// Larger leftovers hold nearly every digit, and so tell little.
const MOST_CELLS: usize = 5;

pub struct Leftovers<const C: usize> {
    /// The lines, and the regions.
    pub houses: [Vec<House<C>>; 2],
    /// The cells that only the lines have, and those that only the regions have.
    pub sides: [CellSet<C>; 2],
}

impl<const C: usize> Leftovers<C> {
    /// Each run of lines against the regions that lie most within it.
    pub fn all(topology: &Topology<C>) -> Vec<Self> {
        if !topology.geometry().is(Kind::Jigsaw) {
            return Vec::new();
        }
        let size = topology.geometry().size();
        let (lines, regions) = topology.houses()[..3 * size].split_at(2 * size);
        let runs = (1..=size / 2)
            .flat_map(|count| lines.chunks(size).flat_map(move |it| it.windows(count)));
        let all = runs.map(|run| {
            let (band, mut regions) = (cells_of(run.iter().copied()), regions.to_vec());
            regions.sort_by_key(|region| Reverse((region.cells() & band).len()));
            regions.truncate(run.len());
            let covered = cells_of(regions.iter().copied());
            Self { houses: [run.to_vec(), regions], sides: [band - covered, covered - band] }
        });
        all.filter(|it| (1..=MOST_CELLS).contains(&it.sides[0].len())).collect()
    }
}

pub fn law<const C: usize>(position: &Position<C>, found: &mut Found<C>) {
    for (index, Leftovers { houses, sides }) in position.tables.leftovers.iter().enumerate() {
        let tenths = 34 + sides[0].len() as u8;
        let (cost, evidence) = (Cost::new(tenths, houses[0].len()), || Evidence::Leftovers(index));
        for [near, far] in [*sides, [sides[1], sides[0]]] {
            let mut unmatched = Marks::NONE;
            for digit in position.digits_in(near) {
                let held = |side: CellSet<C>| {
                    side.filter(|cell| position.grid()[cell] == Some(digit)).len()
                };
                let places = position.places(digit);
                if held(far) <= held(near) && !places.intersects(far) {
                    unmatched[digit] = near;
                } else if held(far) > held(near)
                    && let Some(cell) = (places & near).single()
                {
                    found.place(Tactic::Leftovers, cost, (cell, digit), evidence);
                }
            }
            found.remove(Tactic::Leftovers, cost, unmatched, evidence);
        }
    }
}
