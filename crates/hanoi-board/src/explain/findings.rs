//! The report on a checked list, less whatever would give the answer away.

use hanoi_check::{Finding, Report, Verdict, Wasted};
use serde::Serialize;

use crate::Session;
use crate::session::Offers;

/// What the Check panel shows of a list.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ListReport {
    /// How the list fares.
    pub verdict: Verdict,
    /// The verdict in full, and then the rest.
    pub findings: Vec<Finding>,
    /// The moves that the list has, legal or not.
    pub moves: u128,
    /// The position after its first wasted move.
    pub first_wasted: Option<u128>,
}

impl Session {
    /// The report on the list that was checked last, while its puzzle is on the board.
    pub fn list_report(&self) -> Option<ListReport> {
        let (report, offers) = (self.report()?, self.offers());
        let gives_minimum_away = report.verdict == Verdict::Optimal && !offers.minimum;
        Some(ListReport {
            verdict: if gives_minimum_away { Verdict::Solved } else { report.verdict },
            findings: shown(report, offers),
            moves: report.move_count.into(),
            first_wasted: match report.first_wasted {
                Wasted::At(wasted) if offers.remaining => Some(wasted.number.into()),
                _ => None,
            },
        })
    }
}

pub(crate) fn shown(report: &Report, offers: Offers) -> Vec<Finding> {
    let show = |finding| match finding {
        Finding::Optimal if !offers.minimum => Some(Finding::Solved),
        Finding::MovesAndMinimum { moves, .. } if !offers.minimum => Some(Finding::Moves { moves }),
        // Its number is the minimum, and the move after it the first wasted one.
        Finding::OptimalUpTo { .. } if !(offers.minimum && offers.remaining) => None,
        Finding::FirstWasted { .. } | Finding::FirstWastedUnknown if !offers.remaining => None,
        harmless => Some(harmless),
    };
    report.findings().into_iter().filter_map(show).collect()
}
