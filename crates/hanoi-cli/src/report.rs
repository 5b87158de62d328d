//! The two ways in which `hanoi check` prints its report.

use hanoi_check::{Report, Summary};
use hanoi_solver::{Count, english};
use serde::Serialize;

/// One finding a line, the verdict first.
pub fn sentences(report: &Report) -> String {
    report.findings().iter().map(english).collect::<Vec<_>>().join("\n")
}

/// The summary and the sentences. Counts are strings, since JSON's numbers are too short for them.
pub fn json(report: &Report) -> String {
    #[derive(Serialize)]
    struct Worded {
        #[serde(flatten)]
        summary: Summary<String>,
        message: String,
    }
    let worded = Worded { summary: report.summary(Count::to_string), message: sentences(report) };
    serde_json::to_string(&worded).expect("a summary is plain data")
}
