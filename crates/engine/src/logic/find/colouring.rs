//! Simple colouring: the cells joined by a digit's strong links take turns to be true and false.

use super::{Evidence, Found};
use crate::{
    grid::{Cell, CellSet, Digit},
    logic::{Position, Technique, marks::Marks, step::Cost},
};

#[derive(Clone, Debug)]
pub struct Colouring {
    pub digit: Digit,
    pub colours: [CellSet; 2],
    pub links: Vec<[Cell; 2]>,
    /// Two cells of one colour that see each other.
    pub clash: Option<[Cell; 2]>,
}

pub fn simple(position: &Position, found: &mut Found) {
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
                offer((seen_by_any(first) & seen_by_any(second)) - first - second, None);
            }
            for cells in [first, second] {
                let clash = |cell: Cell| Some([cell, (cell.peers() & cells).first()?]);
                if let Some(clash) = cells.iter().find_map(clash) {
                    offer(cells, Some(clash));
                }
            }
        }
    }
}

fn colour(position: &Position, digit: Digit, seed: Cell) -> Colouring {
    let mut colours = [CellSet::only(seed), CellSet::EMPTY];
    let (mut links, mut pending) = (Vec::new(), vec![(seed, 0)]);
    while let Some((cell, colour)) = pending.pop() {
        for house in cell.houses() {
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

fn seen_by_any(cells: CellSet) -> CellSet {
    cells.iter().fold(CellSet::EMPTY, |seen, cell| seen | cell.peers())
}
