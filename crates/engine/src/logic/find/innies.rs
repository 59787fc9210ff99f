//! Innies and outies: the cells by which some cages fall short of whole houses, or overshoot them.

use std::ops::RangeInclusive;

use super::{Evidence, Found, areas::Balance, equation::Equation};
use crate::logic::{Tactic, position::Position, step::Cost};

const ANY: RangeInclusive<usize> = 1..=usize::MAX;

pub fn of_one_house<const C: usize>(position: &Position<C>, found: &mut Found<C>) {
    each(position, 1..=1, 1..=1, |balance, _| {
        offer(position, balance, [Tactic::Innie, Tactic::Outie], 15, found);
    });
}

pub fn of_several_houses<const C: usize>(position: &Position<C>, found: &mut Found<C>) {
    each(position, 2..=usize::MAX, 1..=1, |balance, houses| {
        let tenths = 23 + houses.min(4) as u8;
        offer(position, balance, [Tactic::WideInnie, Tactic::WideOutie], tenths, found);
    });
}

pub fn pairs<const C: usize>(position: &Position<C>, found: &mut Found<C>) {
    each(position, ANY, 2..=2, |balance, houses| {
        let tenths = 33 + houses.min(3) as u8;
        offer(position, balance, [Tactic::InniePair, Tactic::OutiePair], tenths, found);
    });
}

pub fn groups<const C: usize>(position: &Position<C>, found: &mut Found<C>) {
    each(position, ANY, 3..=Equation::<C>::MOST_CELLS, |balance, houses| {
        let cells = (balance.innies | balance.outies).len();
        let tenths = if cells == 3 { 40 } else { 44 } + houses.min(3) as u8;
        offer(position, balance, [Tactic::InnieGroup, Tactic::OutieGroup], tenths, found);
    });
}

/// One innie against one outie.
pub fn differences<const C: usize>(position: &Position<C>, found: &mut Found<C>) {
    for (index, area) in position.tables.areas.iter().enumerate() {
        area.balances(index, position.open(), |balance| {
            if balance.innies.len() == 1 && balance.outies.len() == 1 {
                let tenths = 41 + area.houses.len().min(3) as u8;
                offer(position, balance, [Tactic::Difference; 2], tenths, found);
            }
        });
    }
}

/// Visits the balances that have innies alone or outies alone, with their number of houses.
fn each<const C: usize>(
    position: &Position<C>,
    houses: RangeInclusive<usize>,
    cells: RangeInclusive<usize>,
    mut visit: impl FnMut(Balance<C>, usize),
) {
    let areas = position.tables.areas.iter().enumerate();
    for (index, area) in areas.filter(|(_, area)| houses.contains(&area.houses.len())) {
        area.balances(index, position.open(), |balance @ Balance { innies, outies, .. }| {
            if (innies.is_empty() || outies.is_empty()) && cells.contains(&(innies | outies).len())
            {
                visit(balance, area.houses.len());
            }
        });
    }
}

fn offer<const C: usize>(
    position: &Position<C>,
    balance: Balance<C>,
    [with_innies, with_outies]: [Tactic; 2],
    tenths: u8,
    found: &mut Found<C>,
) {
    let tactic = if balance.outies.is_empty() { with_innies } else { with_outies };
    // Each cage, and each filled cell that is out of line with them, is a number to add.
    let strays = position.tables.areas[balance.area].cells ^ balance.counted;
    let cost = Cost::new(tenths, balance.cages(position).count() + strays.len());
    if !found.wants(cost) {
        return;
    }
    let (equation, evidence) = (balance.equation(position), || Evidence::Balance(balance));
    if equation.cells().len() == 1 {
        equation.each_way(position, |way| found.place(tactic, cost, way[0], evidence));
    } else {
        found.remove(tactic, cost, equation.misfits(position), evidence);
    }
}
