use hanoi_solver::Named;
use serde::Serialize;

/// An online judge's problem, by its site and number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Problem {
    /// A tower from A to C: the count, then `1 from A to C`.
    Codevs3145,
    /// Pairs of arrangements: `Case 1: 7`.
    Uva10795,
    /// A pair of arrangements as stacks: `move 1 from A to B`, then the count.
    Luogu1242,
    /// A tower from 1 to 3: the count, then `1 3`.
    Cses2165,
    /// The disks on each peg after `m` moves.
    Uva254,
}

impl Named for Problem {
    const OPTION: &'static str = "problem";
    const NAMES: &'static [(&'static str, Self)] = &[
        ("codevs3145", Self::Codevs3145),
        ("uva10795", Self::Uva10795),
        ("luogu1242", Self::Luogu1242),
        ("cses2165", Self::Cses2165),
        ("uva254", Self::Uva254),
    ];
}
