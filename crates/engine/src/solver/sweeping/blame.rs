//! Where the dead ends have been, and so where to guess.

use super::{
    model::Model,
    vector::{Failures, ONE, Vector, ZERO, count, is_zero},
};

/// Old dead ends count for half after this many new ones.
const HALF_LIFE: usize = 2048;
const DEAD_ENDS_PER_UPDATE: usize = 32;
/// Before any dead end, a small cage counts as this many.
const HEAD_START: f32 = 10.0;
/// The price of a candidate in the cell with most blame, and in one with none.
const PRICES: [f32; 2] = [32.0, 2000.0];

pub struct Blame {
    cells: Vec<f32>,
    prices: Vec<Vector>,
    dead_ends: usize,
}

pub struct Survey {
    candidates: Vector,
    best_cell: Vector,
}

impl Blame {
    pub fn new(model: &Model) -> Self {
        let mut blame = Self { cells: vec![0.1; model.cells], prices: Vec::new(), dead_ends: 0 };
        for cells in &model.scopes {
            blame.spread(cells, HEAD_START / cells.len() as f32);
        }
        blame.reprice();
        blame
    }

    pub fn charge(&mut self, model: &Model, rule: usize) {
        if let Some(cells) = model.scopes.get(rule) {
            self.spread(cells, 1.0);
        }
        self.dead_ends += 1;
        if self.dead_ends.is_multiple_of(HALF_LIFE) {
            self.cells.iter_mut().for_each(|blame| *blame = *blame / 2.0 + 0.01);
        }
        if self.dead_ends.is_multiple_of(DEAD_ENDS_PER_UPDATE) {
            self.reprice();
        }
    }

    /// Counts each lane's candidates, and finds the open cell whose own cost least.
    pub fn survey(&self, boards: &[Vector], failures: &mut Failures) -> Survey {
        let (mut candidates, mut empty, mut cell) = (ZERO, ZERO, ZERO);
        let (mut least, mut best_cell) = (Vector::MAX, -ONE);
        for (&options, &price) in boards.iter().zip(&self.prices) {
            let options = count(options);
            let cost = (options * price) | (options.simd_eq(ONE) & Vector::MAX);
            best_cell = best_cell.max(cell | !least.simd_gt(cost));
            least = least.min(cost);
            empty |= is_zero(options);
            candidates += options;
            cell += ONE;
        }
        failures.note(empty);
        Survey { candidates, best_cell }
    }

    fn spread(&mut self, cells: &[u8], blame: f32) {
        for &cell in cells {
            self.cells[usize::from(cell)] += blame / cells.len() as f32;
        }
    }

    fn reprice(&mut self) {
        let most = self.cells.iter().copied().fold(0.0, f32::max);
        let price = |blame| Vector::splat(PRICES[1].min(PRICES[0] * most / blame) as i16);
        self.prices.clear();
        self.prices.extend(self.cells.iter().map(price));
    }
}

impl Survey {
    pub fn candidates(&self, lane: usize) -> i16 {
        self.candidates.as_array()[lane]
    }

    /// `None` if every cell has its digit.
    pub fn best_cell(&self, lane: usize) -> Option<usize> {
        self.best_cell.as_array()[lane].try_into().ok()
    }
}
