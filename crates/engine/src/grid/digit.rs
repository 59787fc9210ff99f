use std::{fmt, num::NonZeroU8};

use serde::{Deserialize, Serialize};

/// A digit from 1 to 9. An `Option<Digit>` takes one byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Digit(NonZeroU8);

impl Digit {
    #[inline]
    pub const fn new(value: u8) -> Option<Self> {
        match NonZeroU8::new(value) {
            Some(digit) if value <= 9 => Some(Self(digit)),
            _ => None,
        }
    }

    #[inline]
    pub const fn from_char(symbol: char) -> Option<Self> {
        match symbol {
            '1'..='9' => Self::new(symbol as u8 - b'0'),
            _ => None,
        }
    }

    #[inline]
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (1..10).filter_map(Self::new)
    }

    #[inline]
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// From 0 to 8, for tables.
    #[inline]
    pub const fn index(self) -> usize {
        self.get() as usize - 1
    }

    #[inline]
    pub const fn to_char(self) -> char {
        (b'0' + self.get()) as char
    }
}

impl TryFrom<u8> for Digit {
    type Error = &'static str;

    fn try_from(value: u8) -> Result<Self, Self::Error> {
        Self::new(value).ok_or("a digit is 1 to 9")
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_char().fmt(f)
    }
}
