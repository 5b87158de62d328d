//! Colours, by their purpose.

use serde::Deserialize;

/// The purpose of a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Paint {
    Surface,
    Ink,
    Muted,
    Line,
    Peg,
    Base,
    BaseLabel,
    Highlight,
    Good,
    Bad,
    Focus,
    DiskLabel,
    Disk(usize),
}

/// A CSS colour for each purpose.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Theme {
    surface: String,
    ink: String,
    muted: String,
    line: String,
    peg: String,
    base: String,
    base_label: String,
    highlight: String,
    good: String,
    bad: String,
    focus: String,
    disk_label: String,
    /// Smallest first.
    disks: Vec<String>,
}

impl Theme {
    /// The colour for a purpose.
    pub fn colour(&self, paint: Paint) -> &str {
        match paint {
            Paint::Surface => &self.surface,
            Paint::Ink => &self.ink,
            Paint::Muted => &self.muted,
            Paint::Line => &self.line,
            Paint::Peg => &self.peg,
            Paint::Base => &self.base,
            Paint::BaseLabel => &self.base_label,
            Paint::Highlight => &self.highlight,
            Paint::Good => &self.good,
            Paint::Bad => &self.bad,
            Paint::Focus => &self.focus,
            Paint::DiskLabel => &self.disk_label,
            Paint::Disk(disk) => self.disks.get(disk - 1).unwrap_or(&self.muted),
        }
    }
}
