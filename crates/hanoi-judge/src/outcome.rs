use serde::Serialize;

/// What a judge noticed while it answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The cases answered.
    pub cases: u64,
    /// The cases in which the textbook's answer is too long.
    pub differing: u64,
    /// The first of those, counted from 1.
    pub first_differing: u64,
    largest_once: bool,
}

/// Says that the textbook's answer is more than the true minimum in `differing` of the `cases`, of
/// which case `first` is the first. The kind tells which of the two answers was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[allow(missing_docs, reason = "the fields are explained above")]
pub enum Note {
    /// The true minimum was given.
    ShorterThanTextbook { differing: u64, cases: u64, first: u64 },
    /// The textbook's answer was given.
    LongerThanMinimum { differing: u64, cases: u64, first: u64 },
}

impl Outcome {
    pub(crate) fn new(largest_once: bool) -> Self {
        Self { cases: 0, differing: 0, first_differing: 0, largest_once }
    }

    pub(crate) fn count_case(&mut self, differs: bool) {
        self.cases += 1;
        if differs {
            self.differing += 1;
            if self.differing == 1 {
                self.first_differing = self.cases;
            }
        }
    }

    /// Where the two kinds of answer differ, if they ever do.
    pub fn note(&self) -> Option<Note> {
        let Self { cases, differing, first_differing: first, largest_once } = *self;
        match (differing, largest_once) {
            (0, _) => None,
            (_, false) => Some(Note::ShorterThanTextbook { differing, cases, first }),
            (_, true) => Some(Note::LongerThanMinimum { differing, cases, first }),
        }
    }
}
