//! The result of a check.

use hanoi_solver::{Arrangement, Count, Illegal, Move, Named};
use serde::Serialize;

/// How a list fares: it reaches the goal in the fewest moves (`optimal`) or not provably so (`solved`),
/// it is legal and ends elsewhere (`unfinished`), or it breaks a rule (`illegal`).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// It reaches the goal in the fewest moves.
    Optimal,
    /// It reaches the goal, in more moves or where the minimum is not known.
    Solved,
    /// It is legal and ends elsewhere.
    Unfinished,
    /// It breaks a rule.
    Illegal,
}

/// The number of peg A in a list that numbers its pegs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum PegBase {
    Zero = 0,
    One = 1,
}

impl Named for PegBase {
    const OPTION: &'static str = "peg base";
    const NAMES: &'static [(&'static str, Self)] = &[("0", Self::Zero), ("1", Self::One)];
}

/// Something wrong at one move of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake<T> {
    /// The move, counted from 1.
    pub number: u64,
    /// Its line, counted from 1.
    pub line: u64,
    /// The move, or the rule that it breaks.
    pub what: T,
}

/// The first move after which the goal is out of reach in the minimum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wasted {
    /// Every legal move lies on a shortest path.
    Nothing,
    /// This move.
    At(Mistake<Move>),
    /// Telling would take a search past the limit for four pegs.
    Unknown,
}

/// A line that a message may have to show.
#[derive(Clone, Debug)]
pub(crate) struct Quote {
    pub text: String,
    pub line: u64,
}

/// Everything that a check found.
#[derive(Clone, Debug)]
pub struct Report {
    /// How the list fares.
    pub verdict: Verdict,
    /// The moves in the list, including any after an illegal one.
    pub move_count: u64,
    /// The fewest moves, unless the puzzle is past the limits for four pegs.
    pub minimum: Option<Count>,
    /// The move at which the replay stopped.
    pub first_illegal: Option<Mistake<Illegal>>,
    /// The first legal move that was wasted.
    pub first_wasted: Wasted,
    /// The arrangement after the last legal move.
    pub state: Arrangement,
    /// The legal moves, if the options asked for them.
    pub moves: Vec<Move>,
    /// How numbered pegs were read, if there were any.
    pub peg_base: Option<PegBase>,
    /// The lines that were passed over.
    pub prose_lines: u64,
    pub(crate) first_prose_lines: Vec<u64>,
    pub(crate) wrong_count: Option<(u64, Quote)>,
    /// A line with lettered pegs and one with numbered ones, if there are both.
    pub(crate) mixed_pegs: Option<(u64, u64)>,
    pub(crate) goal: Arrangement,
    pub(crate) numbered: bool,
}

impl Report {
    /// Whether the list reaches the goal.
    pub fn is_solved(&self) -> bool {
        matches!(self.verdict, Verdict::Optimal | Verdict::Solved)
    }
}
