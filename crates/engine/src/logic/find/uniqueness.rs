//! Finding deadly patterns: rectangles, longer loops and the bivalue universal grave (BUG).

use super::{
    Found,
    deadly::{Deadly, Escape, Shape},
};
use crate::{
    grid::{Cell, CellSet, Digit, DigitSet, House},
    logic::{Position, marks::Marks},
};

/// Longer loops are too rare to be worth the search.
const LONGEST_LOOP: usize = 10;

/// Types 1 to 5.
pub fn rectangles(position: &Position, found: &mut Found) {
    each_rectangle(position, |deadly, _, _| deadly.escape(position, found));
}

/// Type 6 and the hidden rectangle, which rest on one digit's strong links.
pub fn linked_rectangles(position: &Position, found: &mut Found) {
    each_rectangle(position, |deadly, corner, opposite| {
        let ([row, column, _], [far_row, far_column, _]) = (corner.houses(), opposite.houses());
        let digits = position.digits(corner);
        for digit in digits {
            let confined = |lines: [House; 2]| {
                let mut places = lines.into_iter().map(|line| position.places_in(digit, line));
                places.all(|places| !places.is_empty() && places.is_subset(deadly.cells))
            };
            if confined([far_row, far_column]) {
                let marks = Marks::of(CellSet::only(opposite), digits.without(digit));
                deadly.offer(Escape::Hidden(digit, opposite), marks, found);
            }
            let roof = deadly.cells.without(corner).without(opposite);
            if deadly.extras.cells() == roof
                && let Some(lines) = [[row, far_row], [column, far_column]]
                    .into_iter()
                    .find(|&lines| confined(lines))
            {
                deadly.offer(Escape::Crossed(digit, lines), Marks::one(roof, digit), found);
            }
        }
    });
}

/// Visits each rectangle from each of its two-candidate corners, with the opposite corner.
fn each_rectangle(position: &Position, mut visit: impl FnMut(Deadly, Cell, Cell)) {
    if !position.is_unique() {
        return;
    }
    for corner in position.bivalue() {
        let digits = position.digits(corner);
        let holders = (position.marks() & Marks::of(CellSet::ALL, digits)).cells().without(corner);
        let [row, column, _] = corner.houses();
        for beside in holders & row.cells() {
            for below in holders & column.cells() {
                let opposite = Cell::at(below.row(), beside.column());
                let in_two_boxes =
                    (beside.block() == corner.block()) != (below.block() == corner.block());
                if in_two_boxes && holders.contains(opposite) {
                    let cells = CellSet::from_iter([corner, beside, below, opposite]);
                    let extras = position.marks() & Marks::of(cells, !digits);
                    if !extras.is_empty() {
                        visit(
                            Deadly { shape: Shape::Rectangle(digits), cells, extras },
                            corner,
                            opposite,
                        );
                    }
                }
            }
        }
    }
}

pub fn loops(position: &Position, found: &mut Found) {
    if !position.is_unique() {
        return;
    }
    let mut tried = CellSet::EMPTY;
    for start in position.bivalue() {
        let digits = position.digits(start);
        let holders = digits.iter().fold(!tried, |cells, digit| cells & position.places(digit));
        grow_loop(position, digits, holders, [CellSet::only(start), CellSet::EMPTY], found);
        tried.insert(start);
    }
}

/// A loop has two sides, one for each digit; any house holds a cell of each or none at all.
fn grow_loop(
    position: &Position,
    digits: DigitSet,
    holders: CellSet,
    sides: [CellSet; 2],
    found: &mut Found,
) {
    let cells = sides[0] | sides[1];
    let extras = position.marks() & Marks::of(cells, !digits);
    if cells.len() > LONGEST_LOOP || (extras.cells().len() > 2 && extras.digits().len() > 1) {
        return;
    }
    let mut houses = cells.iter().flat_map(Cell::houses);
    let Some(house) = houses.find(|house| (house.cells() & cells).len() == 1) else {
        if cells.len() > 4 && !extras.is_empty() {
            Deadly { shape: Shape::Loop(digits), cells, extras }.escape(position, found);
        }
        return;
    };
    let side = usize::from(sides[0].intersects(house.cells()));
    for cell in (holders & house.cells()) - cells {
        if !cell.peers().intersects(sides[side]) {
            let mut sides = sides;
            sides[side].insert(cell);
            grow_loop(position, digits, holders, sides, found);
        }
    }
}

pub fn grave(position: &Position, found: &mut Found) {
    if !position.is_unique() {
        return;
    }
    let mut extras = Marks::NONE;
    for cell in position.open() - position.bivalue() {
        let is_spare =
            |digit| cell.houses().iter().all(|&h| position.places_in(digit, h).len() > 2);
        let spare = position.digits(cell).filter(is_spare);
        if position.digits(cell).len() != spare.len() + 2 {
            return;
        }
        extras |= Marks::of(CellSet::only(cell), spare);
    }
    let rest = position.marks() - extras;
    let is_paired = |digit| House::all().all(|h| matches!((rest[digit] & h.cells()).len(), 0 | 2));
    if !extras.is_empty() && Digit::all().all(is_paired) {
        Deadly { shape: Shape::Grave, cells: position.open(), extras }.escape(position, found);
    }
}
