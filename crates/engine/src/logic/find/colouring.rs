//! Simple colouring: the cells joined by a digit's strong links take turns to be true and false.

use super::{Evidence, Found};
use crate::{
    grid::generic::{Cell, CellSet, Digit},
    logic::{Technique, marks::Marks, position::Position, step::Cost},
};

#[derive(Clone, Debug)]
pub struct Colouring<const C: usize> {
    pub digit: Digit<C>,
    pub colours: [CellSet<C>; 2],
    pub links: Vec<[Cell<C>; 2]>,
    /// Two cells of one colour that see each other.
    pub clash: Option<[Cell<C>; 2]>,
}

pub fn simple<const C: usize>(position: &Position<C>, found: &mut Found<C>) {
    for digit in Digit::all() {
        let mut uncoloured = position.places(digit);
        while let Some(seed) = uncoloured.first() {
            let colouring = colour(position, digit, seed);
            let [first, second] = colouring.colours;
            uncoloured -= first | second;
            let cost = Cost::new(66, (first | second).len());
            let mut offer = |cells, clash| {
                found.remove(Technique::SimpleColouring, cost, Marks::one(cells, digit), || {
                    Evidence::Colouring(Colouring { clash, ..colouring.clone() })
                });
            };
            if colouring.links.len() > 1 {
                offer(
                    (seen_by_any(position, first) & seen_by_any(position, second)) - first - second,
                    None,
                );
            }
            for cells in [first, second] {
                let clash =
                    |cell: Cell<C>| Some([cell, (position.tables.peers(cell) & cells).first()?]);
                if let Some(clash) = cells.iter().find_map(clash) {
                    offer(cells, Some(clash));
                }
            }
        }
    }
}

fn colour<const C: usize>(position: &Position<C>, digit: Digit<C>, seed: Cell<C>) -> Colouring<C> {
    let mut colours = [CellSet::only(seed), CellSet::EMPTY];
    let (mut links, mut pending) = (Vec::new(), vec![(seed, 0)]);
    while let Some((cell, colour)) = pending.pop() {
        for house in position.tables.houses_of(cell) {
            if let Some(other) = position.places_in(digit, house).without(cell).single()
                && !(colours[0] | colours[1]).contains(other)
            {
                colours[1 - colour].insert(other);
                links.push([cell, other]);
                pending.push((other, 1 - colour));
            }
        }
    }
    Colouring { digit, colours, links, clash: None }
}

fn seen_by_any<const C: usize>(position: &Position<C>, cells: CellSet<C>) -> CellSet<C> {
    cells.iter().fold(CellSet::EMPTY, |seen, cell| seen | position.tables.peers(cell))
}
