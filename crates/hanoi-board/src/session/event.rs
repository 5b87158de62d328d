//! What a session tells of, once it is consistent again.

use hanoi_solver::{Illegal, Move, Named, Peg};
use serde::Serialize;

/// Who made a move, or asked for an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Source {
    User,
    Script,
    Playback,
}

impl Named for Source {
    const OPTION: &'static str = "source";
    const NAMES: &'static [(&'static str, Self)] =
        &[("user", Self::User), ("script", Self::Script), ("playback", Self::Playback)];
}

/// Something that has happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "SessionEvent"))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[allow(missing_docs)]
pub enum Event {
    /// During playback, only the last move of a frame.
    Moved {
        step: Move,
        source: Source,
    },
    /// One move was taken back.
    Undone {
        step: Move,
    },
    Refused {
        from: Peg,
        to: Peg,
        reason: Illegal,
    },
    Solved {
        move_count: u128,
        minimum: u128,
        hints: u32,
        assisted: bool,
    },
    /// The start, the goal or the variant is another.
    Changed,
    /// A disk was picked up by a tap or a key.
    Lifted {
        disk: usize,
        peg: Peg,
    },
    /// A disk was put on a peg while setting up.
    Placed {
        disk: usize,
        peg: Peg,
    },
}

/// A remark on the last action. It goes with the next change of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[allow(missing_docs)]
pub enum Notice {
    Refused {
        reason: Illegal,
    },
    /// A covered disk was pressed, and the hand took the one on top.
    Covered {
        top: usize,
    },
    /// A text named a fourth peg.
    PegAdded,
    /// The fourth peg went, and its disks joined those on C.
    PegsMerged,
}
