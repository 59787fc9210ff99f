//! What follows from sets of cells in which no digit repeats.

use super::{
    model::{Contents, Model, Overlap},
    vector::{Boards, Failures, Vector, ZERO, is_single, is_zero},
};

/// The digits that each set is known to hold somewhere.
pub struct Holdings(Vec<Vector>);

impl Holdings {
    pub fn new(model: &Model) -> Self {
        Self(vec![ZERO; model.sets.len()])
    }

    pub fn forget(&mut self, lane: usize) {
        for held in &mut self.0 {
            held.as_mut_array()[lane] = 0;
        }
    }

    pub fn sweep(&mut self, model: &Model, boards: &mut Boards, failures: &mut Failures) {
        for (set, held) in model.sets.iter().zip(&mut self.0) {
            let (mut once, mut twice, mut placed, mut repeated) = (ZERO, ZERO, ZERO, ZERO);
            for &cell in &set.cells {
                let options = boards[usize::from(cell)];
                let digit = options & is_single(options);
                twice |= once & options;
                once |= options;
                repeated |= placed & digit;
                placed |= digit;
            }
            let allowed;
            (allowed, *held) = match &set.contents {
                Contents::Every => (once, Vector::splat(model.digits)),
                Contents::Any => (once, *held | placed),
                Contents::OneOf(combinations) => common(combinations, *held | placed, once),
            };
            failures.note(repeated | (*held & !once));
            let (free, hidden) = (allowed & !placed, *held & !twice);
            for &cell in &set.cells {
                let options = &mut boards[usize::from(cell)];
                let left = *options & (free | is_single(*options));
                *options = (left & hidden) | (left & is_zero(left & hidden));
            }
        }
        for overlap in &model.overlaps {
            self.lock(overlap, boards);
        }
    }

    /// A digit that one set must hold where they overlap is in the other there, and only there.
    #[inline(always)]
    fn lock(&mut self, Overlap { sets, rests }: &Overlap, boards: &mut Boards) {
        let confined = |side: usize| {
            let options = rests[side].iter().map(|&cell| boards[usize::from(cell)]);
            self.0[sets[side]] & !options.fold(ZERO, |all, options| all | options)
        };
        let locked = confined(0) | confined(1);
        for (&set, rest) in sets.iter().zip(rests) {
            self.0[set] |= locked;
            for &cell in rest {
                boards[usize::from(cell)] &= !locked;
            }
        }
    }
}

/// The digits in some and in all of the combinations that have `held` and keep within `available`.
/// With no such combination, the latter has every bit.
#[inline(always)]
fn common(combinations: &[Vector], held: Vector, available: Vector) -> (Vector, Vector) {
    let decided = held | !available;
    let (mut present, mut absent) = (ZERO, ZERO);
    for &combination in combinations {
        let fits = is_zero((combination ^ held) & decided);
        present |= fits & combination;
        absent |= fits & !combination;
    }
    (present, !absent)
}
