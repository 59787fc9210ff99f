//! Combinations that suit their cage, but not what lies around it.

use super::{Evidence, Found, cages::Finding, remainder::Remainder};
use crate::{
    grid::generic::{Cell, Digit, DigitSet},
    logic::{Tactic, marks::Marks, position::Position, step::Cost},
    topology::House,
};

/// Nobody weighs more of one cage's combinations than this.
const MOST_COMBINATIONS: usize = 8;

#[derive(Clone, Copy, Debug)]
pub enum Obstacle<const C: usize> {
    /// The combination takes every candidate of this cell, which sees the whole cage.
    Cell(Cell<C>),
    /// It takes a digit from every combination of this cage, which sees all of its own.
    Cage(Remainder<C>),
    /// It lacks the digit, whose places in this house all lie in the cage.
    House(House<C>, Digit<C>),
}

pub fn combinations<const C: usize>(position: &Position<C>, found: &mut Found<C>) {
    for it in Remainder::all(position) {
        if !(2..=MOST_COMBINATIONS).contains(&it.combinations().count()) {
            continue;
        }
        let obstacles = obstacles(position, it);
        let (mut blocked, mut unused) = (Vec::new(), it.digits);
        for digits in it.combinations() {
            match obstacles.iter().find(|obstacle| obstacle.blocks(position, digits)) {
                Some(&obstacle) => blocked.push((digits, obstacle)),
                None => unused -= digits,
            }
        }
        // Only a combination that holds one of the digits to go needs an argument.
        blocked.retain(|(digits, _)| digits.intersects(unused));
        let unused = unused.filter(|digit| blocked.iter().any(|it| it.0.contains(digit)));
        let (cost, marks) = (Cost::new(40, blocked.len()), Marks::of(it.cells, unused));
        let evidence = || Evidence::Cage(it, Finding::Blocked(blocked));
        found.remove(Tactic::BlockedCombination, cost, marks, evidence);
    }
}

/// All that might stand in a combination's way, the plainest first.
fn obstacles<const C: usize>(position: &Position<C>, it: Remainder<C>) -> Vec<Obstacle<C>> {
    let around = position.tables.seen_by_all(it.cells) & position.open();
    let mut obstacles: Vec<_> = around.iter().map(Obstacle::Cell).collect();
    for house in position.tables.houses().filter(|house| house.cells().intersects(it.cells)) {
        let [inside, outside] = [house.cells() & it.cells, house.cells() - it.cells];
        let confined = position.digits_in(inside) - position.digits_in(outside);
        obstacles.extend(confined.iter().map(|digit| Obstacle::House(house, digit)));
    }
    let cages = position.tables.topology.cages().iter().filter(|it| it.cells().intersects(around));
    let others = cages.filter_map(|&cage| Remainder::of(position, cage));
    obstacles.extend(others.filter(|other| other.cells.is_subset(around)).map(Obstacle::Cage));
    obstacles
}

impl<const C: usize> Obstacle<C> {
    fn blocks(&self, position: &Position<C>, digits: DigitSet<C>) -> bool {
        match *self {
            Self::Cell(cell) => position.digits(cell).is_subset(digits),
            Self::Cage(other) => other.combinations().all(|theirs| theirs.intersects(digits)),
            Self::House(_, digit) => !digits.contains(digit),
        }
    }
}
