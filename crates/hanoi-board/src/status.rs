//! What a lab tells the page.

use hanoi_solver::{Illegal, Move, Peg};
use serde::Serialize;

/// Who made a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Source {
    User,
    Script,
    Playback,
}

/// Something that has happened, to be announced once the lab is consistent again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Event {
    /// During playback, only the last move of a frame.
    Moved {
        step: Move,
        source: Source,
    },
    Refused {
        from: Peg,
        to: Peg,
        reason: Illegal,
    },
    Solved,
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

/// The numbers and switches that the controls show.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    /// The name of the mode.
    pub mode: &'static str,
    /// In letters.
    pub start: String,
    /// In letters.
    pub goal: String,
    /// The arrangement on the board, in letters.
    pub state: String,
    /// 3 or 4.
    pub pegs: usize,
    /// The name of the rules.
    pub rules: &'static str,
    /// The most disks that the board takes in this variant.
    pub most_disks: usize,
    /// The name of the route that is watched, or `list`.
    pub route: &'static str,
    /// The fewest moves from the start.
    pub minimum: u128,
    /// The fewest moves from the board.
    pub remaining: u128,
    /// The moves made or played back.
    pub position: u128,
    /// The position in what there is to watch, in any mode.
    pub step: u128,
    /// The moves that can be listed: the history, or what is watched.
    pub length: u128,
    /// How much the last move added to the best finish.
    pub last_cost: u128,
    /// The hints that the player has asked for.
    pub hints: u32,
    /// The hint on show.
    pub hint: Option<Move>,
    /// Whether any move was made for the player.
    pub assisted: bool,
    /// Whether moves are being played back, or made for the player.
    pub playing: bool,
    /// Whether a disk is in the hand.
    pub holding: bool,
    /// Whether undo would do anything.
    pub can_undo: bool,
    /// Whether redo would do anything.
    pub can_redo: bool,
}
