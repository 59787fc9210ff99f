use std::{fmt, ops};

use serde::{Deserialize, Deserializer, Serialize};

use super::{Cell, Digit};

/// Defines a `Copy` set with one bit for each member, which iterates in ascending order.
macro_rules! bit_set {
    ($(#[$doc:meta])* $set:ident($bits:ty), $iter:ident, $member:ty, $size:expr, $member_at:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
        pub struct $set($bits);

        impl $set {
            pub const EMPTY: Self = Self(0);
            pub const ALL: Self = Self((1 << $size) - 1);

            /// Bit `i` stands for the member with index `i`. Higher bits are dropped.
            #[inline]
            pub const fn from_bits(bits: $bits) -> Self {
                Self(bits & Self::ALL.0)
            }

            #[inline]
            pub const fn bits(self) -> $bits {
                self.0
            }

            #[inline]
            pub const fn only(member: $member) -> Self {
                Self(1 << member.index())
            }

            #[inline]
            pub const fn union(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }

            #[inline]
            pub const fn with(self, member: $member) -> Self {
                self.union(Self::only(member))
            }

            #[inline]
            pub const fn without(self, member: $member) -> Self {
                Self(self.0 & !Self::only(member).0)
            }

            #[inline]
            pub const fn insert(&mut self, member: $member) {
                *self = self.with(member);
            }

            #[inline]
            pub const fn remove(&mut self, member: $member) {
                *self = self.without(member);
            }

            #[inline]
            pub const fn contains(self, member: $member) -> bool {
                self.intersects(Self::only(member))
            }

            #[inline]
            pub const fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            #[inline]
            pub const fn is_subset(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            #[inline]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            #[inline]
            pub fn first(self) -> Option<$member> {
                $member_at(self.0.trailing_zeros())
            }

            /// The set's member, if it has exactly one.
            #[inline]
            pub fn single(self) -> Option<$member> {
                if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
            }

            #[inline]
            pub const fn iter(self) -> $iter {
                $iter(self)
            }

            /// The members that pass a test.
            #[inline]
            pub fn filter(self, mut keep: impl FnMut($member) -> bool) -> Self {
                self.iter().filter(|&member| keep(member)).collect()
            }
        }

        #[derive(Clone, Debug)]
        pub struct $iter($set);

        impl Iterator for $iter {
            type Item = $member;

            #[inline]
            fn next(&mut self) -> Option<$member> {
                let member = self.0.first()?;
                self.0.0 &= self.0.0 - 1;
                Some(member)
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                (self.0.len(), Some(self.0.len()))
            }
        }

        impl IntoIterator for $set {
            type Item = $member;
            type IntoIter = $iter;

            #[inline]
            fn into_iter(self) -> $iter {
                self.iter()
            }
        }

        impl FromIterator<$member> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                members.into_iter().fold(Self::EMPTY, Self::with)
            }
        }

        impl ops::Not for $set {
            type Output = Self;

            #[inline]
            fn not(self) -> Self {
                Self::from_bits(!self.0)
            }
        }

        set_operator!($set, BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
        set_operator!($set, BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
        set_operator!($set, BitXor::bitxor, BitXorAssign::bitxor_assign, |a, b| a ^ b);
        set_operator!($set, Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

        impl fmt::Debug for $set {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_set().entries(self.iter().map(|member| member.to_string())).finish()
            }
        }

        impl<'de> Deserialize<'de> for $set {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <$bits>::deserialize(deserializer).map(Self::from_bits)
            }
        }
    };
}

macro_rules! set_operator {
    ($set:ident, $op:ident::$method:ident, $assign:ident::$assign_method:ident, |$a:ident, $b:ident| $result:expr) => {
        impl ops::$op for $set {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($result)
            }
        }

        impl ops::$assign for $set {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = ops::$op::$method(*self, other);
            }
        }
    };
}

bit_set! {
    /// A set of digits, such as a cell's candidates.
    DigitSet(u16), Digits, Digit, 9, |bit| Digit::new(bit as u8 + 1)
}

bit_set! {
    /// A set of cells, such as a house or the places left for a digit.
    CellSet(u128), Cells, Cell, 81, |bit| Cell::new(bit as usize)
}
