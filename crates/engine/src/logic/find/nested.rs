//! The last resort: suppose a candidate, and show case by case that it leads nowhere.

use super::{Evidence, Found};
use crate::{
    grid::{Cell, CellSet, Digit, DigitSet, House},
    logic::{
        Position, Technique,
        marks::{Mark, Marks},
        step::Cost,
    },
    solver::{self, Verdict},
};

/// A supposition, and how it fails once its singles are placed.
#[derive(Clone, Debug)]
pub struct Refutation {
    pub supposed: Mark,
    pub singles: usize,
    pub failure: Failure,
}

#[derive(Clone, Debug)]
pub enum Failure {
    NoDigit(Cell),
    NoPlace(Digit, House),
    /// Each candidate of a cell fails in its turn.
    Cases(Vec<Refutation>),
}

/// Why a supposition was not refuted.
pub enum Survival {
    Solved(Box<Position>),
    OutOfBudget,
}

/// Finds a step whenever one solution is left. With several, it is time to choose instead.
pub fn nets(position: &Position, found: &mut Found) {
    if !position.is_unique() && !matches!(solver::solve(position.grid()), Verdict::Unique(_)) {
        return;
    }
    // Only a candidate whose loss places a digit is worth so long an argument, if there is one.
    let (useful, others): (Vec<_>, Vec<_>) = (position.marks().iter())
        .partition(|&(cell, digit)| position.opens_single(Marks::one(CellSet::only(cell), digit)));
    for (marks, rounds) in [(useful, 6), (others, 10)] {
        for mut limit in (1..=rounds).map(|round| 1 << (2 * round)) {
            let mut refuted = false;
            for &mark in &marks {
                let mut budget = limit;
                if let Ok(refutation) = refute(position, mark, &mut budget) {
                    (limit, refuted) = (limit - budget, true);
                    let (cost, evidence) =
                        (Cost::of_chain(92, 4 * limit), Evidence::Nested(refutation));
                    found.conclude(Technique::NestedNet, cost, (mark, false), || evidence);
                }
            }
            if refuted {
                return;
            }
        }
    }
}

/// Spends one of the budget on each supposition.
fn refute(position: &Position, supposed: Mark, budget: &mut usize) -> Result<Refutation, Survival> {
    *budget = budget.checked_sub(1).ok_or(Survival::OutOfBudget)?;
    let mut position = position.clone();
    position.place(supposed);
    let open = position.open().len();
    let failure = fail(&mut position, budget)?;
    Ok(Refutation { supposed, singles: open - position.open().len(), failure })
}

/// Places singles, and then splits on the cell with the fewest candidates.
pub fn fail(position: &mut Position, budget: &mut usize) -> Result<Failure, Survival> {
    if let Err(failure) = place_singles(position) {
        return Ok(failure);
    }
    let crowding = |cell: Cell| {
        let rivals =
            position.digits(cell).iter().map(|d| (position.places(d) & cell.peers()).len());
        (position.digits(cell).len(), usize::MAX - rivals.sum::<usize>())
    };
    let Some(cell) = position.open().iter().min_by_key(|&cell| crowding(cell)) else {
        return Err(Survival::Solved(Box::new(position.clone())));
    };
    let cases = position.digits(cell).iter().map(|digit| refute(position, (cell, digit), budget));
    cases.collect::<Result<_, _>>().map(Failure::Cases)
}

fn place_singles(position: &mut Position) -> Result<(), Failure> {
    loop {
        if let Some(cell) = (position.open() - position.marks().cells()).first() {
            return Err(Failure::NoDigit(cell));
        }
        let naked = position.sparse_cells().0.first();
        match naked.and_then(|cell| Some((cell, position.digits(cell).first()?))) {
            Some(mark) => position.place(mark),
            None => match hidden_single(position)? {
                Some(mark) => position.place(mark),
                None => return Ok(()),
            },
        }
    }
}

fn hidden_single(position: &Position) -> Result<Option<Mark>, Failure> {
    for house in House::all() {
        let open = position.open() & house.cells();
        let [mut once, mut twice] = [DigitSet::EMPTY; 2];
        for cell in open {
            twice |= once & position.digits(cell);
            once |= position.digits(cell);
        }
        if once.len() < open.len() {
            let placed: DigitSet =
                house.cells().iter().filter_map(|c| position.grid()[c]).collect();
            if let Some(digit) = (!(once | placed)).first() {
                return Err(Failure::NoPlace(digit, house));
            }
        }
        if let Some(digit) = (once - twice).first() {
            return Ok(position.places_in(digit, house).first().map(|cell| (cell, digit)));
        }
    }
    Ok(None)
}
