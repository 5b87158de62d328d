//! Colours, by their purpose.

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

/// A CSS colour for each purpose in the order of [`Paint`], and then for each disk, smallest first.
#[derive(Clone, Debug, Default)]
pub struct Theme(pub Vec<String>);

impl Theme {
    /// The colour for a purpose.
    pub fn colour(&self, paint: Paint) -> &str {
        let place = match paint {
            Paint::Surface => 0,
            Paint::Ink => 1,
            Paint::Muted => 2,
            Paint::Line => 3,
            Paint::Peg => 4,
            Paint::Base => 5,
            Paint::BaseLabel => 6,
            Paint::Highlight => 7,
            Paint::Good => 8,
            Paint::Bad => 9,
            Paint::Focus => 10,
            Paint::DiskLabel => 11,
            Paint::Disk(disk) => 11 + disk,
        };
        self.0.get(place).map_or("gray", String::as_str)
    }
}
