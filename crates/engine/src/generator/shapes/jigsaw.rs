//! A jigsaw's regions, together with a solution.
//!
//! Random regions often have no solution, and large ones are slow to fill even when they have. So
//! a shuffled layout is kept only if it is filled soon, and each failure makes the next shuffle
//! lighter. Trades that the solution survives then take the layout further for nothing.

use rand::Rng;

use super::layout::Layout;
use crate::{generator::filling::fill, rules::Geometry};

const ATTEMPTS: usize = 200;

/// `rules` with random connected regions in place of its own, and a solution of that. The other
/// rules, such as diagonals, stay. `None` if the bounded search finds no such regions.
pub fn jigsaw(rules: &Geometry, rng: &mut impl Rng) -> Option<(Geometry, Vec<u8>)> {
    let (size, cells) = (rules.size(), rules.cell_count());
    let mut stride = match size {
        ..=9 => 12 * cells,
        10..=12 => 4 * cells,
        _ => cells,
    };
    for _ in 0..ATTEMPTS {
        let mut layout = Layout::new(rules);
        for _ in 0..stride {
            layout.trade(|_, _| true, rng);
        }
        let reshaped = rules.clone().with_regions(&layout.labels).ok()?;
        let Some(solution) = fill(&reshaped, rng).filter(|it| reshaped.is_solved_by(it)) else {
            stride -= stride / 4;
            continue;
        };
        // Cells with the same digit can change regions, and the solution still holds.
        for _ in 0..12 * cells {
            layout.trade(|given, taken| solution[given] == solution[taken], rng);
        }
        if layout.rectangles() <= 1 {
            return Some((rules.clone().with_regions(&layout.labels).ok()?, solution));
        }
    }
    None
}
