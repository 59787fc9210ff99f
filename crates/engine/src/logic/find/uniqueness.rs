//! Finding deadly patterns: rectangles, longer loops and the bivalue universal grave (BUG).
//!
//! Swapping a pattern's digits must keep every rule, so a pattern takes only cells that no
//! diagonal, window or cage touches.

use super::{
    Found,
    deadly::{Deadly, Escape, Shape},
};
use crate::{
    grid::generic::{Cell, CellSet, Digit, DigitSet},
    logic::{marks::Marks, position::Position, tables::Tables},
    topology::House,
};

/// Longer loops are too rare to be worth the search.
const LONGEST_LOOP: usize = 10;

/// Types 1 to 5.
pub fn rectangles<const C: usize>(position: &Position<C>, found: &mut Found<C>) {
    each_rectangle(position, |deadly, _, _| deadly.escape(position, found));
}

/// Type 6 and the hidden rectangle, which rest on one digit's strong links.
pub fn linked_rectangles<const C: usize>(position: &Position<C>, found: &mut Found<C>) {
    each_rectangle(position, |deadly, corner, opposite| {
        let [[row, column], [far_row, far_column]] =
            [corner, opposite].map(|cell| position.tables.row_and_column(cell));
        let digits = position.digits(corner);
        for digit in digits {
            let confined = |lines: [House<C>; 2]| {
                let mut places = lines.into_iter().map(|line| position.places_in(digit, line));
                places.all(|places| !places.is_empty() && places.is_subset(deadly.cells))
            };
            if confined([far_row, far_column]) {
                let marks = Marks::of(CellSet::only(opposite), digits.without(digit));
                deadly.offer(position, Escape::Hidden(digit, opposite), marks, found);
            }
            let roof = deadly.cells.without(corner).without(opposite);
            if deadly.extras.cells() == roof
                && let Some(lines) = [[row, far_row], [column, far_column]]
                    .into_iter()
                    .find(|&lines| confined(lines))
            {
                deadly.offer(
                    position,
                    Escape::Crossed(digit, lines),
                    Marks::one(roof, digit),
                    found,
                );
            }
        }
    });
}

/// Visits each rectangle from each of its two-candidate corners, with the opposite corner.
fn each_rectangle<const C: usize>(
    position: &Position<C>,
    mut visit: impl FnMut(Deadly<C>, Cell<C>, Cell<C>),
) {
    if !position.is_unique() {
        return;
    }
    let tables = position.tables;
    for corner in position.bivalue() & tables.plain {
        let digits = position.digits(corner);
        let holders = (position.marks() & Marks::of(tables.plain, digits)).cells().without(corner);
        let [row, column] = tables.row_and_column(corner);
        for beside in holders & row.cells() {
            for below in holders & column.cells() {
                let opposite = Cell::at(below.row(), beside.column());
                if holders.contains(opposite)
                    && is_halved(tables, [corner, beside, opposite, below])
                {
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

/// Whether two boxes or regions take one side each of a rectangle, given its corners in turn.
fn is_halved<const C: usize>(tables: &Tables<C>, corners: [Cell<C>; 4]) -> bool {
    let [first, second, third, fourth] = corners.map(|cell| tables.region_of(cell));
    first != third && ((first, third) == (second, fourth) || (first, third) == (fourth, second))
}

pub fn loops<const C: usize>(position: &Position<C>, found: &mut Found<C>) {
    if !position.is_unique() {
        return;
    }
    let mut untried = position.tables.plain;
    for start in position.bivalue() & untried {
        let digits = position.digits(start);
        let holders = digits.iter().fold(untried, |cells, digit| cells & position.places(digit));
        grow_loop(position, digits, holders, [CellSet::only(start), CellSet::EMPTY], found);
        untried.remove(start);
    }
}

/// A loop has two sides, one for each digit; any house holds a cell of each or none at all.
fn grow_loop<const C: usize>(
    position: &Position<C>,
    digits: DigitSet<C>,
    holders: CellSet<C>,
    sides: [CellSet<C>; 2],
    found: &mut Found<C>,
) {
    let cells = sides[0] | sides[1];
    let extras = position.marks() & Marks::of(cells, !digits);
    if cells.len() > LONGEST_LOOP || (extras.cells().len() > 2 && extras.digits().len() > 1) {
        return;
    }
    let mut houses = cells.iter().flat_map(|cell| position.tables.houses_of(cell));
    let Some(house) = houses.find(|house| (house.cells() & cells).len() == 1) else {
        if cells.len() > 4 && !extras.is_empty() {
            Deadly { shape: Shape::Loop(digits), cells, extras }.escape(position, found);
        }
        return;
    };
    let side = usize::from(sides[0].intersects(house.cells()));
    for cell in (holders & house.cells()) - cells {
        if !position.tables.peers(cell).intersects(sides[side]) {
            let mut sides = sides;
            sides[side].insert(cell);
            grow_loop(position, digits, holders, sides, found);
        }
    }
}

pub fn grave<const C: usize>(position: &Position<C>, found: &mut Found<C>) {
    if !position.is_unique() || !position.open().is_subset(position.tables.plain) {
        return;
    }
    let mut extras = Marks::NONE;
    for cell in position.open() - position.bivalue() {
        let is_spare =
            |digit| position.tables.houses_of(cell).all(|h| position.places_in(digit, h).len() > 2);
        let spare = position.digits(cell).filter(is_spare);
        if position.digits(cell).len() != spare.len() + 2 {
            return;
        }
        extras |= Marks::of(CellSet::only(cell), spare);
    }
    let rest = position.marks() - extras;
    let is_paired =
        |digit| position.tables.houses().all(|h| matches!((rest[digit] & h.cells()).len(), 0 | 2));
    if !extras.is_empty() && Digit::all().all(is_paired) {
        Deadly { shape: Shape::Grave, cells: position.open(), extras }.escape(position, found);
    }
}
