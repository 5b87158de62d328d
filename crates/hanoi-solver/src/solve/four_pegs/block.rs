//! Sets of the 256 states of one block, and the moves of the small disks on all of them at once.

use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

use super::{PEG_PAIRS, State};

/// The disks whose pegs number the states within a block.
pub(super) const SMALL_DISKS: usize = 4;

/// Bit `i` stands for the state whose four smallest disks pack to `i`.
#[derive(Clone, Copy, Default)]
pub(super) struct Set([u64; 4]);

impl Set {
    pub fn only(state: State) -> Self {
        let mut set = Self::default();
        set.0[state as usize / 64 % 4] = 1 << (state % 64);
        set
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    /// The packed small disks of one member.
    pub fn first(self) -> Option<State> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(word as State * 64 + self.0[word].trailing_zeros())
    }

    /// The members in which a larger disk can move between a pair of pegs.
    #[inline(always)]
    pub fn clear_of(self, pair: usize) -> Self {
        const CLEAR: [Set; 6] = {
            let (mut sets, mut pair) = ([Set([0; 4]); 6], 0);
            while pair < 6 {
                sets[pair] = clear_of_pegs(SMALL_DISKS, PEG_PAIRS[pair].0, PEG_PAIRS[pair].1);
                pair += 1;
            }
            sets
        };
        self & CLEAR[pair]
    }

    /// Every state that is one move of a small disk away from a member.
    #[inline(always)]
    pub fn after_small_move(self) -> Self {
        self.after_move_of::<0>()
            | self.after_move_of::<1>()
            | self.after_move_of::<2>()
            | self.after_move_of::<3>()
    }

    /// `BELOW` smaller disks lie in the way. A move flips bit 0, bit 1 or both bits of a peg.
    #[inline(always)]
    fn after_move_of<const BELOW: usize>(self) -> Self {
        let able = const { [may_flip(BELOW, 1), may_flip(BELOW, 2), may_flip(BELOW, 3)] };
        let (low, high) = (2 * BELOW, 2 * BELOW + 1);
        (self & able[0] | (self & able[2]).flip(high)).flip(low) | (self & able[1]).flip(high)
    }

    /// Sends member `i` to `i ^ (1 << bit)`.
    #[inline(always)]
    fn flip(self, bit: usize) -> Self {
        let [a, b, c, d] = self.0;
        match bit {
            6 => Self([b, a, d, c]),
            7 => Self([c, d, a, b]),
            _ => {
                let distance = 1 << bit;
                let lower_halves = u64::MAX / ((1 << distance) + 1);
                let swap = |word: u64| (word & lower_halves) << distance | word >> distance & lower_halves;
                Self([swap(a), swap(b), swap(c), swap(d)])
            }
        }
    }
}

/// The states in which none of the `disks` smallest is on either of two pegs.
const fn clear_of_pegs(disks: usize, a: usize, b: usize) -> Set {
    let (mut set, mut state) = (Set([0; 4]), 0);
    while state < 256 {
        set.0[state / 64] |= (is_clear(state, disks, a, b) as u64) << (state % 64);
        state += 1;
    }
    set
}

/// The states in which the disk above the `below` smallest may go to its peg xor `flip`.
const fn may_flip(below: usize, flip: usize) -> Set {
    let (mut set, mut state) = (Set([0; 4]), 0);
    while state < 256 {
        let peg = state >> (2 * below) & 3;
        set.0[state / 64] |= (is_clear(state, below, peg, peg ^ flip) as u64) << (state % 64);
        state += 1;
    }
    set
}

const fn is_clear(state: usize, disks: usize, a: usize, b: usize) -> bool {
    disks == 0 || (state & 3 != a && state & 3 != b && is_clear(state >> 2, disks - 1, a, b))
}

impl BitAnd for Set {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, Self(b): Self) -> Self {
        let a = self.0;
        Self([a[0] & b[0], a[1] & b[1], a[2] & b[2], a[3] & b[3]])
    }
}

impl BitOr for Set {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, Self(b): Self) -> Self {
        let a = self.0;
        Self([a[0] | b[0], a[1] | b[1], a[2] | b[2], a[3] | b[3]])
    }
}

impl BitOrAssign for Set {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Not for Set {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        let a = self.0;
        Self([!a[0], !a[1], !a[2], !a[3]])
    }
}
