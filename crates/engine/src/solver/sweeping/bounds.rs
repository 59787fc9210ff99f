//! Narrowing each cell's lowest and highest digit by the equations.

use super::{
    model::Model,
    vector::{Boards, Failures, ONE, Vector, ZERO, bit_at, highest_place, lowest_place},
};

/// Each cell's lowest and highest digit, counted from 0.
pub struct Bounds(Box<[[Vector; 2]; 256]>);

impl Bounds {
    pub fn new() -> Self {
        Self(Box::new([[ZERO; 2]; _]))
    }

    pub fn sweep(&mut self, model: &Model, boards: &mut Boards, failures: &mut Failures) {
        let bounds = &mut *self.0;
        for cell in model.counted.iter().map(|&cell| usize::from(cell)) {
            bounds[cell] = [lowest_place(boards[cell]), highest_place(boards[cell])];
        }
        for equation in &model.equations {
            // How far the total may rise above its least, and fall below its most.
            let total = equation.total - equation.added.len() as i16 + equation.taken.len() as i16;
            let (mut rise, mut fall) = (Vector::splat(total), Vector::splat(-total));
            for &cell in &equation.added {
                let [low, high] = bounds[usize::from(cell)];
                (rise, fall) = (rise - low, fall + high);
            }
            for &cell in &equation.taken {
                let [low, high] = bounds[usize::from(cell)];
                (rise, fall) = (rise + high, fall - low);
            }
            failures.note((rise | fall) >> 15);
            for (cells, up, down) in [(&equation.added, rise, fall), (&equation.taken, fall, rise)]
            {
                for &cell in cells {
                    let [low, high] = bounds[usize::from(cell)];
                    bounds[usize::from(cell)] = [low.max(high - down), high.min(low + up)];
                }
            }
        }
        for cell in model.counted.iter().map(|&cell| usize::from(cell)) {
            let [low, high] = [bit_at(bounds[cell][0]), bit_at(bounds[cell][1])];
            boards[cell] &= (high + high - ONE) & (ZERO - low);
        }
    }
}
