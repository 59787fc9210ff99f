//! How large a board the types have room for.
//!
//! A capacity `C` counts the 128-bit words in a set of cells. It is a number and not a trait,
//! because a `const fn` cannot call a trait's methods.

use std::ops;

use super::generic::{Cell, Digit};

/// Room for boards of up to 9 by 9.
pub const NINE: usize = 1;
/// Room for boards of up to 16 by 16.
pub const SIXTEEN: usize = 2;

/// The number of rows, columns and digits that there is room for.
pub const fn side(capacity: usize) -> usize {
    match capacity {
        NINE => 9,
        SIXTEEN => 16,
        _ => panic!("the capacities are NINE and SIXTEEN"),
    }
}

/// A value for each cell. An array's length cannot be computed from `C`, so this is `C` by `C`
/// classic boards laid end to end, and any room beyond the last cell keeps its first value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PerCell<T, const C: usize>(pub(super) [[[T; 81]; C]; C]);

/// A value for each digit, kept in the same way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PerDigit<T, const C: usize>([[T; 9]; C]);

impl<T: Copy, const C: usize> PerCell<T, C> {
    pub const fn filled(value: T) -> Self {
        Self([[[value; 81]; C]; C])
    }
}

impl<T: Copy, const C: usize> PerDigit<T, C> {
    pub const fn filled(value: T) -> Self {
        Self([[value; 9]; C])
    }

    #[inline]
    pub fn values(&self) -> &[T] {
        &self.0.as_flattened()[..side(C)]
    }

    #[inline]
    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.0.as_flattened_mut()[..side(C)]
    }
}

impl<T, const C: usize> ops::Index<Cell<C>> for PerCell<T, C> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell<C>) -> &T {
        &self.0.as_flattened().as_flattened()[cell.index()]
    }
}

impl<T, const C: usize> ops::IndexMut<Cell<C>> for PerCell<T, C> {
    #[inline]
    fn index_mut(&mut self, cell: Cell<C>) -> &mut T {
        &mut self.0.as_flattened_mut().as_flattened_mut()[cell.index()]
    }
}

impl<T, const C: usize> ops::Index<Digit<C>> for PerDigit<T, C> {
    type Output = T;

    #[inline]
    fn index(&self, digit: Digit<C>) -> &T {
        &self.0.as_flattened()[digit.index()]
    }
}

impl<T, const C: usize> ops::IndexMut<Digit<C>> for PerDigit<T, C> {
    #[inline]
    fn index_mut(&mut self, digit: Digit<C>) -> &mut T {
        &mut self.0.as_flattened_mut()[digit.index()]
    }
}
