//! Reads a whole puzzle: two arrangements and the options that must agree with them.

use super::reading::{self, Form, Reading};
use crate::model::check_size;
use crate::{Arrangement, Error, ErrorKind, Peg, Place, Puzzle, Rules, Variant};

/// A puzzle as a user stated it, not yet checked.
#[derive(Clone, Copy, Debug, Default)]
pub struct PuzzleText<'a> {
    /// The start in any notation, as UTF-8. Without it, the start is a tower on A.
    pub start: Option<&'a [u8]>,
    /// The goal in any notation, as UTF-8. Without it, the goal is a tower on the last peg.
    pub goal: Option<&'a [u8]>,
    /// The number of disks, which must agree with the arrangements.
    pub disks: Option<usize>,
    /// 3 or 4. Without it, the arrangements decide.
    pub pegs: Option<usize>,
    /// Which ways are open.
    pub rules: Rules,
}

impl PuzzleText<'_> {
    /// Reads and checks the puzzle.
    pub fn parse(&self) -> Result<Puzzle, Error> {
        let read = |typed: Option<&[u8]>, place| {
            typed.map(|typed| reading::read(typed, self.pegs).map_err(|error| error.at(place))).transpose()
        };
        let (start, goal) = (read(self.start, Place::Start)?, read(self.goal, Place::Goal)?);
        let given = [(start.as_ref(), Place::Start), (goal.as_ref(), Place::Goal)];

        let four_pegs = given.iter().any(|(reading, _)| reading.is_some_and(Reading::implies_four_pegs));
        let pegs = self.pegs.unwrap_or(3 + usize::from(four_pegs));
        let variant = Variant::new(pegs, self.rules)?;
        let both_in_numbers =
            given.iter().all(|(reading, _)| reading.is_some_and(|it| it.form == Form::Numbers));
        for (reading, place) in given {
            reading
                .map_or(Ok(()), |reading| reading.confirm(pegs, both_in_numbers))
                .map_err(|error| error.at(place))?;
        }

        let disks = match (self.disks, start.as_ref().or(goal.as_ref()).map(|it| it.arrangement.disks())) {
            (Some(stated), Some(found)) if stated != found => {
                return Err(ErrorKind::DisksDisagree { stated, found }.into());
            }
            (Some(disks), _) | (_, Some(disks)) => disks,
            (None, None) => return Err(ErrorKind::NoPuzzle.into()),
        };
        check_size(disks, variant)?;
        let or_tower = |reading: Option<Reading>, peg| {
            reading.map_or_else(|| Arrangement::tower(disks, peg), |it| it.arrangement)
        };
        Puzzle::new(or_tower(start, Peg::A), or_tower(goal, variant.last_peg()), variant)
    }
}

impl Puzzle {
    /// Reads a puzzle under the classic rules. [`PuzzleText`] has every option.
    pub fn parse(start: &str, goal: &str) -> Result<Self, Error> {
        PuzzleText { start: Some(start.as_bytes()), goal: Some(goal.as_bytes()), ..PuzzleText::default() }
            .parse()
    }
}
