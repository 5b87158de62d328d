//! Lengths under the classic rules, 64 disks a step.
//!
//! To gather disks on a peg, go down from the largest. A disk on peg `s` with target `t` costs its
//! bit, 2^(disk − 1), if `s ≠ t`. Either way the next target is `−t − s (mod 3)`. So the targets are
//! one alternating prefix sum mod 3, and the bits of the misplaced disks are the length itself.

use super::RouteLengths;
use super::spread::Spread;
use crate::model::{Planes, low_bits};
use crate::{Arrangement, Count, Move, Peg};

impl RouteLengths {
    /// Both routes between arrangements of the same disks on three pegs, unless the two are the same.
    pub fn between(start: &Arrangement, goal: &Arrangement) -> Option<Self> {
        if let Some(RouteLengths { once, twice }) = RouteLengths::in_one_word(start, goal) {
            return Some(Self { once: once.into(), twice: twice.into() });
        }
        let step = Move::between(start, goal)?;
        Some(sum_routes(start, goal, step, Count::ONE << (step.disk - 1), gather_lengths))
    }
}

impl RouteLengths<u128> {
    /// The same as [`RouteLengths::between`] without a big integer, if at most 64 disks have to move.
    #[inline]
    pub fn in_one_word(start: &Arrangement, goal: &Arrangement) -> Option<Self> {
        let step = Move::between(start, goal).filter(|step| step.disk <= 64)?;
        Some(sum_routes(start, goal, step, 1 << (step.disk - 1), |end, height, targets| {
            Gathering::new(height, targets).misplaced(end.words()[0], height).map(u128::from)
        }))
    }
}

/// `tower` is one more than the moves that transfer the smaller disks.
#[inline]
fn sum_routes<N: From<u8> + for<'a> std::ops::Add<&'a N, Output = N>>(
    start: &Arrangement,
    goal: &Arrangement,
    Move { disk, from, to }: Move,
    tower: N,
    gather: impl Fn(&Arrangement, usize, [Peg; 2]) -> [N; 2],
) -> RouteLengths<N> {
    let (height, third) = (disk as usize - 1, from.third(to));
    let [start_to_third, start_to_last] = gather(start, height, [third, to]);
    let [goal_to_third, goal_to_first] = gather(goal, height, [third, from]);
    RouteLengths {
        once: start_to_third + &goal_to_third + &1.into(),
        twice: start_to_last + &goal_to_first + &tower + &1.into(),
    }
}

/// The moves that gather the `height` smallest disks on a peg.
pub(super) fn gather_length(end: &Arrangement, height: usize, peg: Peg) -> Count {
    let [length, _] = gather_lengths(end, height, [peg; 2]);
    length
}

fn gather_lengths(end: &Arrangement, height: usize, targets: [Peg; 2]) -> [Count; 2] {
    let words = height.div_ceil(64);
    let mut gathering = Gathering::new(height, targets);
    let mut digits = [vec![0; 2 * words], vec![0; 2 * words]];
    for (at, &word) in end.words()[..words].iter().enumerate().rev() {
        for (digits, bits) in digits.iter_mut().zip(gathering.misplaced(word, height - at * 64)) {
            digits[2 * at..2 * at + 2].copy_from_slice(&[bits as u32, (bits >> 32) as u32]);
        }
    }
    digits.map(Count::new)
}

/// Here a clearing and its move take 2^height moves together, so a position is read bit by bit.
pub(super) fn state_after(spread: Spread, moves: &Count) -> Arrangement {
    spread.seek(|clearing| moves.bit(clearing.height.into()))
}

/// Gatherings on two pegs at once, which share their prefix sum.
///
/// With `v = (−1)^i · s` for the disk at bit `i`, and `sum` the total of `v` from the largest disk
/// down to it, a disk is in place exactly where `v + sum + offset = 0`. The offset is the first
/// target with the largest disk's sign, plus the total of the words above.
struct Gathering {
    offsets: [usize; 2],
}

impl Gathering {
    #[inline]
    fn new(height: usize, targets: [Peg; 2]) -> Self {
        let sign = 2 - height % 2;
        Self { offsets: targets.map(|peg| peg.index() * sign) }
    }

    /// The misplaced disks among the `count` lowest of a word. Words must come largest first.
    #[inline]
    fn misplaced(&mut self, word: Planes, count: usize) -> [u64; 2] {
        const ODD: u64 = 0xaaaa_aaaa_aaaa_aaaa;
        let used = low_bits(count);
        // Negating mod 3 swaps the planes.
        let swap = (word.low ^ word.high) & ODD;
        let signed = Planes { low: (word.low ^ swap) & used, high: (word.high ^ swap) & used };
        let mut sum = signed;
        for shift in [1, 2, 4, 8, 16, 32] {
            sum = add_mod_3(sum, Planes { low: sum.low >> shift, high: sum.high >> shift });
        }
        let total = add_mod_3(signed, sum);
        let misplaced_by_offset = [total.low | total.high, !total.high, !total.low];
        let carry = (sum.low & 1 | (sum.high & 1) << 1) as usize;
        let misplaced = self.offsets.map(|offset| misplaced_by_offset[offset % 3] & used);
        self.offsets = self.offsets.map(|offset| offset + carry);
        misplaced
    }
}

/// 64 additions mod 3, where the low plane marks a 1 and the high plane a 2.
#[inline]
fn add_mod_3(a: Planes, b: Planes) -> Planes {
    let mixed = (a.low | b.high) ^ (a.high | b.low);
    Planes { low: mixed ^ (a.high | b.high), high: mixed ^ (a.low | b.low) }
}
