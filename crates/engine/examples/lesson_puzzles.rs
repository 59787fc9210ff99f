//! Finds the two puzzles that show each lesson's technique most plainly:
//!
//! `cargo run --release -p ninefold-engine --example lesson_puzzles > crates/engine/src/lesson/puzzles.tsv`

use std::collections::BTreeMap;

use ninefold_engine::{
    generator::carve::solved_grid,
    grid::{Cell, CellSet, Grid},
    lesson::Lesson,
    logic::{Position, Step, Technique, Uniqueness},
    solver::{self, Verdict},
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

/// So many puzzles are followed to their end. Later ones serve only lessons that still lack two.
const THOROUGH: u64 = 6000;
/// A position with about this many empty cells is neither cluttered nor trivial.
const COMFORTABLY_OPEN: usize = 32;

fn main() {
    let mut best: BTreeMap<Technique, Vec<(usize, Grid)>> =
        Lesson::all().map(|lesson| (lesson.technique, Vec::new())).collect();
    for seed in 0.. {
        let mut wanted = best.iter().filter(|(_, found)| seed < THOROUGH || found.len() < 2);
        let Some((&hardest, _)) = wanted.next_back() else { break };
        let puzzle = puzzle(seed);
        for (technique, clutter) in first_uses(&puzzle, hardest) {
            if let Some(found) = best.get_mut(&technique) {
                found.push((clutter, puzzle));
                found.sort_by_key(|&(clutter, _)| clutter);
                found.truncate(2);
            }
        }
    }
    for lesson in Lesson::all() {
        let found = &best[&lesson.technique];
        println!("{}\t{}\t{}", lesson.name(), found[0].1, found[1].1);
    }
}

/// A minimal puzzle. Quads need an empty house and large fish a missing digit, so those go first.
fn puzzle(seed: u64) -> Grid {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut grid = solved_grid(&mut rng);
    let mut order: Vec<_> = Cell::all().collect();
    order.shuffle(&mut rng);
    let first = match seed % 3 {
        0 => CellSet::ALL.filter(|cell| grid[cell] == grid[order[0]]),
        1 => CellSet::ALL.filter(|cell| cell.row() == order[0].row()),
        _ => CellSet::EMPTY,
    };
    for cell in first.iter().chain(order) {
        let digit = grid[cell].take();
        if !matches!(solver::solve(&grid), Verdict::Unique(_)) {
            grid[cell] = digit;
        }
    }
    grid
}

/// How cluttered the first use of each technique is, until one beyond `hardest` is needed.
fn first_uses(puzzle: &Grid, hardest: Technique) -> BTreeMap<Technique, usize> {
    let mut uses = BTreeMap::new();
    let mut position = Position::new(puzzle, Uniqueness::Known);
    let allowed = || Technique::ALL.iter().take_while(|&&technique| technique <= hardest);
    while let Some(step) = allowed().find_map(|&technique| position.best_step(technique)) {
        uses.entry(step.technique()).or_insert_with(|| clutter(&step, &position));
        position.apply(&step);
    }
    uses
}

fn clutter(step: &Step, position: &Position) -> usize {
    let explanation = step.explain(position);
    let open = (!position.grid().filled()).len();
    let words: usize = explanation.why.iter().map(String::len).sum();
    open.abs_diff(COMFORTABLY_OPEN) + 4 * explanation.drawing.links.len() + words / 30
}
