//! Small patterns of cells with few candidates, in which one of two or three must hold a digit.

use super::{Evidence, Found};
use crate::{
    grid::{Cell, CellSet, Digit, House},
    logic::{Position, Technique, geometry::seen_by_all, marks::Marks, step::Cost},
};

/// An XY-wing or, if the pivot may hold the digit too, an XYZ-wing.
#[derive(Clone, Copy, Debug)]
pub struct Wing {
    pub pivot: Cell,
    pub pincers: [Cell; 2],
    pub digit: Digit,
}

#[derive(Clone, Copy, Debug)]
pub struct WWing {
    /// Two cells with the same two candidates.
    pub twins: [Cell; 2],
    /// The only places for `link` in `house`; each sees its twin.
    pub bridge: [Cell; 2],
    pub house: House,
    pub link: Digit,
    pub digit: Digit,
}

pub fn xy(position: &Position, found: &mut Found) {
    pivoted(position, Technique::XyWing, Cost::new(42, 2), found);
}

pub fn xyz(position: &Position, found: &mut Found) {
    pivoted(position, Technique::XyzWing, Cost::new(44, 3), found);
}

/// The size of the cost is the number of the pivot's candidates.
fn pivoted(position: &Position, technique: Technique, cost: Cost, found: &mut Found) {
    let bivalue = position.bivalue();
    for pivot in position.open().filter(|cell| position.digits(cell).len() == cost.size) {
        for pincers in pairs(bivalue & pivot.peers()) {
            let [first, second] = pincers.map(|cell| position.digits(cell));
            if let Some(digit) = (first & second).single()
                && position.digits(pivot).with(digit) == first | second
            {
                let holders = CellSet::from_iter(pincers).with(pivot) & position.places(digit);
                let marks = Marks::one(seen_by_all(holders), digit);
                let evidence = || Evidence::Wing(Wing { pivot, pincers, digit });
                found.remove(technique, cost, marks, evidence);
            }
        }
    }
}

pub fn w(position: &Position, found: &mut Found) {
    for twins @ [first, second] in pairs(position.bivalue()) {
        let digits = position.digits(first);
        if digits != position.digits(second) || first.sees(second) {
            continue;
        }
        for (link, digit) in digits.iter().filter_map(|d| Some((d, digits.without(d).first()?))) {
            let marks = Marks::one(first.peers() & second.peers(), digit);
            for house in House::all() {
                let places = position.places_in(link, house);
                if places.len() == 2
                    && let Some(near) = (places & first.peers()).first()
                    && let Some(far) = (places.without(near) & second.peers()).first()
                {
                    let wing = WWing { twins, bridge: [near, far], house, link, digit };
                    let cost = Cost::new(71, 4);
                    found.remove(Technique::WWing, cost, marks, || Evidence::WWing(wing));
                }
            }
        }
    }
}

fn pairs(cells: CellSet) -> impl Iterator<Item = [Cell; 2]> {
    cells.iter().flat_map(move |first| {
        cells.iter().take_while(move |&second| second < first).map(move |second| [second, first])
    })
}
