use std::fmt::{self, Write};

use serde::Serialize;

/// One of the pegs, from left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[allow(missing_docs)]
pub enum Peg {
    A,
    B,
    C,
    D,
}

impl Peg {
    /// Every peg, from left to right.
    pub const ALL: [Self; 4] = [Self::A, Self::B, Self::C, Self::D];

    /// The peg whose index is in the two lowest bits.
    pub const fn from_bits(bits: usize) -> Self {
        match bits & 3 {
            0 => Self::A,
            1 => Self::B,
            2 => Self::C,
            _ => Self::D,
        }
    }

    /// The position, counted from 0.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The name, as an ASCII capital.
    pub const fn letter(self) -> u8 {
        b'A' + self as u8
    }

    /// Of A, B and C, the one that is neither of two different pegs.
    pub const fn third(self, other: Self) -> Self {
        Self::from_bits(3 ^ self.index() ^ other.index())
    }

    /// The one that is none of three different pegs.
    pub(crate) const fn fourth(self, second: Self, third: Self) -> Self {
        Self::from_bits(self.index() ^ second.index() ^ third.index())
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_char(self.letter().into())
    }
}
