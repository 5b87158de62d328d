//! Lengths where some ways are closed, from a recurrence over the open ones.

use std::iter::successors;
use std::ops::Add;

use super::spread::{Arcs, Spread};
use crate::{Arrangement, Count, Peg, Rules, Transfer};

/// The moves that transfer a tower of one height. Each rule set is symmetric enough that the number
/// depends only on whether the direct way is open.
#[derive(Clone, Debug)]
pub(super) struct TransferLengths<N = Count> {
    direct: N,
    detour: N,
}

impl<N: From<u32>> TransferLengths<N>
where
    N: for<'a> Add<&'a N, Output = N>,
{
    /// The lengths for 0 disks, 1 disk, and so on.
    pub fn by_height(rules: Rules) -> impl Iterator<Item = Self> {
        use Peg::{A, B, C};
        let none = Self { direct: 0.into(), detour: 0.into() };
        // Under all rules A to B is open, and A to C is closed if any way is.
        successors(Some(none), move |rest| {
            let rest = |from, to| rest.of(Arcs::forward(rules), from, to);
            Some(Self {
                direct: N::from(1) + rest(A, C) + rest(C, B),
                detour: N::from(2) + rest(A, C) + rest(C, A) + rest(A, C),
            })
        })
    }

    fn of(&self, arcs: Arcs, from: Peg, to: Peg) -> &N {
        if arcs.allow(from, to) { &self.direct } else { &self.detour }
    }
}

/// The moves in a three-peg transfer of at most 20 disks, under any rules.
pub(crate) fn small_transfer_length(Transfer { height, from, to, .. }: Transfer, rules: Rules) -> usize {
    let lengths = TransferLengths::<u64>::by_height(rules).nth(height as usize);
    lengths.map_or(0, |lengths| *lengths.of(Arcs::forward(rules), from, to) as usize)
}

/// Sums the hops from the smallest up, so that only one height's lengths are held at a time.
pub(super) fn spread_length(spread: Spread) -> Count {
    let mut clearings: Vec<Transfer> = spread.map(|hop| hop.clearing).collect();
    let mut total = Count::from(clearings.len());
    for (height, lengths) in
        TransferLengths::<Count>::by_height(spread.arcs.rules).take(spread.disk).enumerate()
    {
        while let Some(clearing) = clearings.pop_if(|clearing| clearing.height as usize == height) {
            total += lengths.of(spread.arcs, clearing.from, clearing.to);
        }
    }
    total
}

pub(super) fn state_after(spread: Spread, mut moves: Count, by_height: &[TransferLengths]) -> Arrangement {
    spread.seek(|clearing| {
        let length = by_height[clearing.height as usize].of(spread.arcs, clearing.from, clearing.to);
        let passes = moves > *length;
        if passes {
            moves -= length;
            moves -= 1u32;
        }
        passes
    })
}
