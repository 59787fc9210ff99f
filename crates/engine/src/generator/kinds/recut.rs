//! Moving the walls between a killer's cages, where logic is stuck.

use rand::{Rng, seq::IndexedRandom};

use crate::{
    generator::shapes::neighbours,
    grid::wide::{Digit, DigitSet},
    puzzle::Cage,
    topology::combinations,
};

/// Each way to cut more cells than this would take too long to try.
const MOST_CELLS: usize = 8;
const LARGEST_CAGE: usize = 5;
/// How much likelier a cage is that has just one stuck cell, and so gives that away.
const OPENING: f64 = 50.0;

/// Cuts the cell's cage and one beside it afresh, into cages of two cells or more. Sums that have
/// few combinations are the likeliest, since those are where a solver gets a grip.
pub fn recut(
    cages: &mut Vec<Cage>,
    cell: usize,
    stuck: &[usize],
    solution: &[u8],
    rng: &mut impl Rng,
) {
    let size = solution.len().isqrt();
    let owner = |cell| cages.iter().position(|cage| cage.cells().contains(&cell));
    let Some(own) = owner(cell) else { return };
    let around = cages[own].cells().iter().flat_map(|&cell| neighbours(size, cell));
    let mut others: Vec<_> = around.filter_map(owner).filter(|&other| other != own).collect();
    others.sort_unstable();
    others.dedup();
    let mut choices = Vec::new();
    for other in others {
        let cells = [cages[own].cells(), cages[other].cells()].concat();
        if cells.len() <= MOST_CELLS {
            let fresh = cuts(&cells, solution).into_iter().filter(|cut| !cut.contains(&cages[own]));
            choices.extend(fresh.map(|cut| (other, cut)));
        }
    }
    let grip = |cage: &Cage| {
        let opens = cage.cells().iter().filter(|cell| stuck.contains(cell)).count() == 1;
        (if opens { OPENING } else { 1.0 }) / ways(cage, size).pow(2) as f64
    };
    let weight = |(_, cut): &(_, Vec<Cage>)| cut.iter().map(grip).product::<f64>();
    if let Ok((other, cut)) = choices.choose_weighted(rng, weight) {
        cages.swap_remove(own.max(*other));
        cages.swap_remove(own.min(*other));
        cages.extend_from_slice(cut);
    }
}

/// The ways to part the cells into one cage or two.
fn cuts(cells: &[usize], solution: &[u8]) -> Vec<Vec<Cage>> {
    let part = |bits: u32| {
        let chosen = cells.iter().enumerate().filter(|(at, _)| bits >> at & 1 == 1);
        cage(&chosen.map(|(_, &cell)| cell).collect::<Vec<_>>(), solution)
    };
    let halves =
        (1..1 << (cells.len() - 1)).filter_map(|bits| Some(vec![part(bits)?, part(!bits)?]));
    // Cells too few to cut are a single cell and its neighbour, which become one cage.
    halves.chain(part(!0).filter(|_| cells.len() < 4).map(|whole| vec![whole])).collect()
}

/// `None` unless the cells hang together and hold different digits.
fn cage(cells: &[usize], solution: &[u8]) -> Option<Cage> {
    let digits: DigitSet = cells.iter().filter_map(|&cell| Digit::new(solution[cell])).collect();
    if digits.len() != cells.len() || !(2..=LARGEST_CAGE).contains(&cells.len()) {
        return None;
    }
    let (mut reached, mut done) = (vec![cells[0]], 0);
    while let Some(&cell) = reached.get(done) {
        for next in neighbours(solution.len().isqrt(), cell) {
            if cells.contains(&next) && !reached.contains(&next) {
                reached.push(next);
            }
        }
        done += 1;
    }
    (reached.len() == cells.len()).then(|| Cage::new(reached, Some(digits.sum())))
}

fn ways(cage: &Cage, size: usize) -> usize {
    let digits = DigitSet::from_bits(u16::MAX >> (16 - size));
    combinations(cage.cells().len(), cage.sum().unwrap_or(0), digits).count()
}
