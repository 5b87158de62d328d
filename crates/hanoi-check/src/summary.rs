//! A report in figures, for programs.

use hanoi_solver::{Count, Puzzle};
use serde::Serialize;

use crate::{Report, Verdict, Wasted};

/// What a check found, in figures. Moves and lines count from 1, and `N` is the type of a count.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Summary<N> {
    /// How the list fares.
    pub verdict: Verdict,
    /// The moves in the list, including any after an illegal one.
    pub move_count: N,
    /// The fewest moves, unless the puzzle is past the limits for four pegs.
    pub minimum: Option<N>,
    /// The move at which the replay stopped.
    pub first_illegal: Option<u64>,
    /// The line of the first illegal move.
    pub first_illegal_line: Option<u64>,
    /// The first move after which the goal is out of reach in the minimum. It is `"unknown"` where
    /// telling would take a search past the limit for four pegs.
    #[cfg_attr(feature = "typescript", tsify(type = r#"number | "unknown" | null"#))]
    pub first_wasted: Option<NumberOrUnknown>,
    /// The line of the first wasted move.
    pub first_wasted_line: Option<u64>,
    /// The number of moves that the list claims to have, if it has another.
    pub wrong_count: Option<N>,
    /// The number of peg A, 0 or 1, if the list numbers its pegs.
    pub peg_base: Option<u8>,
    /// How many lines were passed over as prose.
    pub prose_lines: u64,
    /// The arrangement after the last legal move, in letters.
    pub state: String,
    /// The puzzle that the list was judged by: the one given, or else the tower that it is about.
    pub puzzle: Ends,
    /// The tower that the list solves, where that is not the puzzle.
    pub solves: Option<Ends>,
}

/// A start and a goal, in letters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[allow(missing_docs)]
pub struct Ends {
    pub start: String,
    pub goal: String,
}

/// The number of a move, or the word `unknown`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum NumberOrUnknown {
    /// It is past the limits to find out.
    Unknown,
    /// The move, counted from 1.
    #[serde(untagged)]
    Number(u64),
}

impl Report {
    /// The report as plain data. Each shell writes a `count` in its own way.
    pub fn summary<N>(&self, count: impl Fn(&Count) -> N) -> Summary<N> {
        let (first_wasted, first_wasted_line) = match self.first_wasted {
            Wasted::Nothing => (None, None),
            Wasted::At(wasted) => (Some(NumberOrUnknown::Number(wasted.number)), Some(wasted.line)),
            Wasted::Unknown => (Some(NumberOrUnknown::Unknown), None),
        };
        let ends = |puzzle: &Puzzle| Ends { start: puzzle.start().letters(), goal: puzzle.goal().letters() };
        Summary {
            verdict: self.verdict,
            move_count: count(&self.move_count.into()),
            minimum: self.minimum.as_ref().map(&count),
            first_illegal: self.first_illegal.map(|illegal| illegal.number),
            first_illegal_line: self.first_illegal.map(|illegal| illegal.line),
            first_wasted,
            first_wasted_line,
            wrong_count: self.wrong_count().map(|&(stated, ..)| count(&stated.into())),
            peg_base: self.how_read.peg_base.map(|base| base as u8),
            prose_lines: self.how_read.prose_count,
            state: self.state.letters(),
            puzzle: ends(&self.puzzle),
            solves: self.solves.as_ref().map(ends),
        }
    }
}
