//! Arithmetic on one cell of sixteen boards. A test gives all ones in the lanes where it holds.

pub use wide::i16x16 as Vector;

pub const LANES: usize = 16;
pub const ZERO: Vector = Vector::ZERO;
pub const ONE: Vector = Vector::ONE;

/// Each cell's candidates. A cell is a byte, so indexing needs no check.
pub type Boards = [Vector; 256];

#[inline(always)]
pub fn is_zero(bits: Vector) -> Vector {
    bits.simd_eq(ZERO)
}

/// Also where there is no bit.
#[inline(always)]
pub fn is_single(bits: Vector) -> Vector {
    is_zero(bits & (bits - ONE))
}

#[inline(always)]
pub fn count(bits: Vector) -> Vector {
    let pairs = bits - ((bits >> 1) & Vector::splat(0x5555));
    let fours = (pairs & Vector::splat(0x3333)) + ((pairs >> 2) & Vector::splat(0x3333));
    let bytes = (fours + (fours >> 4)) & Vector::splat(0x0f0f);
    (bytes * Vector::splat(0x0101)) >> 8
}

#[inline(always)]
pub fn lowest_place(bits: Vector) -> Vector {
    count(!bits & (bits - ONE))
}

#[inline(always)]
pub fn highest_place(bits: Vector) -> Vector {
    count([1, 2, 4, 8].into_iter().fold(bits, |bits, by| bits | (bits >> by))) - ONE
}

/// The bit at a place from 0 to 15. Neither SSE2 nor WebAssembly can shift each lane on its own.
#[inline(always)]
pub fn bit_at(place: Vector) -> Vector {
    let shifted = |bit: Vector, by: i16| {
        let stays = is_zero(place & Vector::splat(by));
        (bit & stays) | ((bit & !stays) << by)
    };
    shifted(shifted(shifted((place & ONE) + ONE, 2), 4), 8)
}

/// Which lanes have broken a rule in this sweep, and which rule they broke first.
#[derive(Default)]
pub struct Failures {
    failed: Vector,
    passed: Vector,
}

impl Failures {
    /// Takes the next rule's outcome, with any bit set in the lanes that break it.
    #[inline(always)]
    pub fn note(&mut self, faults: Vector) {
        self.failed |= faults;
        self.passed -= is_zero(self.failed);
    }

    pub fn rule(&self, lane: usize) -> Option<usize> {
        (self.failed.as_array()[lane] != 0).then(|| self.passed.as_array()[lane] as usize)
    }
}
