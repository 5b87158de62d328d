//! A report as things to tell its reader.

use hanoi_solver::{Abridged, Illegal, Move, Peg, excerpt};
use serde::Serialize;

use crate::report::Quote;
use crate::{Mistake, Report, Verdict, Wasted};

/// One thing that a check has to say. A move's `number` and its `line` count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[allow(missing_docs, reason = "the fields are explained by their variants")]
pub enum Finding {
    /// The verdict: a move breaks a rule.
    Illegal { number: u64, line: u64, reason: Illegal },
    /// The verdict: the list reaches the goal in the fewest moves.
    Optimal,
    /// The verdict: the list reaches the goal.
    Solved,
    /// The verdict: the text has no moves.
    NoMoves,
    /// The verdict: the list is legal and ends elsewhere. Long arrangements are cut short.
    Unfinished { end: String, goal: String },
    /// The length of the list, and of a shortest one.
    MovesAndMinimum { moves: u64, minimum: Abridged },
    /// The length alone. A caller that hides the minimum puts this in the place of the two around it.
    Moves { moves: u64 },
    /// The length of the list, where the minimum is past the limit of the four-peg search.
    MinimumPastLimit { moves: u64 },
    /// The list is an optimal solution up to this move, and goes on.
    OptimalUpTo { number: u64 },
    /// The first move after which the goal is out of reach in the minimum.
    FirstWasted { number: u64, line: u64, disk: u32, from: Peg, to: Peg },
    /// Telling the first wasted move would take a search past the limit.
    FirstWastedUnknown,
    /// A line states a number of moves that the list does not have.
    WrongCount { line: u64, text: String, moves: u64 },
    /// The number that was read as peg A.
    PegsCountedFrom { base: u8 },
    /// One line names its pegs by letter, and another by number.
    MixedPegNames { lettered_line: u64, numbered_line: u64 },
    /// Leading numbers were read as line numbers.
    LineNumbers,
    /// These lines were passed over.
    Prose { count: u64, lines: Vec<u64> },
    /// Many lines were passed over, of which these are the first.
    MuchProse { count: u64, lines: Vec<u64> },
}

impl Report {
    /// What there is to say: the verdict first, then the moves, then how the list was read.
    pub fn findings(&self) -> Vec<Finding> {
        let findings = [
            Some(self.verdict_finding()),
            Some(self.length_finding()),
            self.optimal_beginning(),
            self.waste_finding(),
            self.wrong_count.clone().map(|(_, Quote { text, line })| Finding::WrongCount {
                line,
                text,
                moves: self.move_count,
            }),
            self.peg_base.map(|base| Finding::PegsCountedFrom { base: base as u8 }),
            self.mixed_pegs.map(|(lettered_line, numbered_line)| Finding::MixedPegNames {
                lettered_line,
                numbered_line,
            }),
            self.numbered.then_some(Finding::LineNumbers),
            self.prose_finding(),
        ];
        findings.into_iter().flatten().collect()
    }

    fn verdict_finding(&self) -> Finding {
        match (self.verdict, self.first_illegal) {
            (_, Some(Mistake { number, line, what })) => Finding::Illegal { number, line, reason: what },
            (Verdict::Optimal, _) => Finding::Optimal,
            (Verdict::Solved, _) => Finding::Solved,
            _ if self.move_count == 0 => Finding::NoMoves,
            _ => Finding::Unfinished {
                end: excerpt(&self.state.letters()),
                goal: excerpt(&self.goal.letters()),
            },
        }
    }

    fn length_finding(&self) -> Finding {
        let moves = self.move_count;
        match &self.minimum {
            Some(minimum) => Finding::MovesAndMinimum { moves, minimum: minimum.into() },
            None => Finding::MinimumPastLimit { moves },
        }
    }

    fn optimal_beginning(&self) -> Option<Finding> {
        let first_mistake = match self.first_wasted {
            Wasted::At(wasted) => wasted.number,
            Wasted::Nothing => self.first_illegal?.number,
            Wasted::Unknown => return None,
        };
        let number = first_mistake - 1;
        (number > 0 && self.minimum == Some(number.into())).then_some(Finding::OptimalUpTo { number })
    }

    fn waste_finding(&self) -> Option<Finding> {
        match self.first_wasted {
            Wasted::At(Mistake { number, line, what: Move { disk, from, to } }) => {
                Some(Finding::FirstWasted { number, line, disk, from, to })
            }
            Wasted::Unknown => Some(Finding::FirstWastedUnknown),
            Wasted::Nothing => None,
        }
    }

    fn prose_finding(&self) -> Option<Finding> {
        let (count, lines) = (self.prose_lines, self.first_prose_lines.clone());
        match count {
            0 => None,
            _ if count > lines.len() as u64 => Some(Finding::MuchProse { count, lines }),
            _ => Some(Finding::Prose { count, lines }),
        }
    }
}
