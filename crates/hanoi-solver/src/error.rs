use std::{fmt, io};

use crate::{Explain, Language, Peg, Rules};

/// Bad input: what is wrong and where. [`Explain`] words it in either language.
#[derive(Clone, PartialEq, Eq)]
pub struct Error(Box<(Fault, Option<Place>)>);

impl Error {
    /// What is wrong.
    pub fn fault(&self) -> &Fault {
        &self.0.0
    }

    /// Where it is wrong, if the input has places.
    pub fn place(&self) -> Option<Place> {
        self.0.1
    }

    /// The same fault, at a place.
    #[must_use]
    pub fn at(mut self, place: Place) -> Self {
        self.0.1 = Some(place);
        self
    }
}

/// The part of the input that an [`Error`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// The start arrangement.
    Start,
    /// The goal arrangement.
    Goal,
    /// A line, counted from 1.
    Line(u64),
}

/// Every way in which input can be wrong. The sentence for each is in `messages.rs`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Fault {
    // Options
    UnknownName { option: &'static str, found: String, choices: Vec<&'static str> },
    PegCount(usize),
    RulesNeedThreePegs(Rules),
    RouteNeedsClassic,
    NotANumber(String),
    NumberTooLong,
    PastTheEnd { moves: String },

    // Arrangements
    NoPuzzle,
    NoDisks,
    Unexpected { found: char, position: usize },
    NoSuchPeg { found: String, first: char, last: char },
    PegOfDisk { disk: usize, found: char, pegs: usize },
    LoneDigit(usize),
    DescendingRun(String),
    EmptyFourthGroup,
    StackCount { found: usize, pegs: usize },
    Brackets,
    RepeatedDisk(usize),
    MissingDisk(usize),
    DiskOutOfRange { disk: usize, disks: usize },
    LargerOnSmaller { disk: usize, onto: usize, peg: Peg },
    UnequalDisks { start: usize, goal: usize },
    DisksDisagree { stated: usize, found: usize },

    // Limits
    TooManyDisks { limit: usize },
    TooManyForSearch { unsettled: usize },
    TooManyForBoard { found: usize, limit: usize, pegs: usize },
    TooMuchText { megabytes: usize },

    // Move lists and judges' input
    Binary,
    UnreadableMove(String),
    MoveOrRemark(String),
    MixedPegBases { zero_line: u64, highest: usize },
    StrayNumber(String),
    UnbrokenText,
    NoInput,
    CutOff { case: u64 },
    RowLength { disks: usize },
    TrailingInput,
}

impl Fault {
    /// This fault, at a place.
    pub fn at(self, place: Place) -> Error {
        Error::from(self).at(place)
    }
}

impl From<Fault> for Error {
    #[cold]
    #[inline(never)]
    fn from(fault: Fault) -> Self {
        Self(Box::new((fault, None)))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.explain(Language::English))
    }
}

/// The sentence says all that the fields do, and deriving this would add 4 KB to the wasm.
impl fmt::Debug for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl std::error::Error for Error {}

/// Why work on a stream stopped.
#[derive(Debug)]
pub enum Failure {
    /// The input is wrong.
    Input(Error),
    /// The input could not be read.
    Read(io::Error),
    /// The output could not be written.
    Write(io::Error),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Input(error)
    }
}
