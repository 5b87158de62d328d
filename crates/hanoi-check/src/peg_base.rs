//! Numbered pegs may count from 0 or from 1. Both readings are replayed until the list rules one out.

use crate::Options;
use crate::grammar::{PegName, StatedMove};
use crate::replay::Replay;
use crate::report::{PegBase, Report};
use hanoi_solver::{Error, ErrorKind, Peg, Puzzle};

pub(crate) struct Readings {
    pegs: u32,
    /// Counts from 1, unless that is ruled out.
    main: Replay,
    base: PegBase,
    /// Counts from 0, while both are possible.
    other: Option<Replay>,
    /// The line that ruled out one reading; 0 if the caller did.
    decided_on: Option<u64>,
    /// The first line with lettered pegs, and the first with numbered ones.
    first_lines: [Option<u64>; 2],
}

impl Readings {
    pub fn new(puzzle: &Puzzle, options: Options) -> Self {
        Self {
            pegs: puzzle.variant().pegs().len() as u32,
            main: Replay::new(puzzle, options.keep_moves),
            base: options.peg_base.unwrap_or(PegBase::One),
            other: None,
            decided_on: options.peg_base.map(|_| 0),
            first_lines: [None; 2],
        }
    }

    #[inline]
    pub fn play(&mut self, stated: StatedMove, line: u64) -> Result<(), Error> {
        if let (PegName::Number(from), PegName::Number(to)) = (stated.from, stated.to) {
            self.first_lines[1].get_or_insert(line);
            if self.decided_on.is_none() {
                self.narrow(from.min(to), from.max(to), line);
            }
        } else {
            self.first_lines[0].get_or_insert(line);
        }
        let index = |name, base: PegBase| match name {
            PegName::Letter(letter) => u32::from(letter),
            PegName::Number(number) => number.wrapping_sub(base as u32),
        };
        if let Some(name) =
            [stated.from, stated.to].into_iter().find(|&name| index(name, self.base) >= self.pegs)
        {
            return Err(self.no_such_peg(name, line));
        }
        let peg = |name, base| Peg::from_bits(index(name, base) as usize);
        self.main.play(stated.disk, peg(stated.from, self.base), peg(stated.to, self.base), line);
        if let Some(other) = &mut self.other {
            other.play(stated.disk, peg(stated.from, PegBase::Zero), peg(stated.to, PegBase::Zero), line);
        }
        Ok(())
    }

    /// With both readings still possible, takes the one that is legal, and 1 on a tie.
    pub fn into_report(self) -> Report {
        let (replay, base) = match self.other {
            Some(other) if other.is_legal() && !self.main.is_legal() => (other, PegBase::Zero),
            _ => (self.main, self.base),
        };
        let [letters, numbers] = self.first_lines;
        Report { peg_base: numbers.and(Some(base)), mixed_pegs: letters.zip(numbers), ..replay.into_report() }
    }

    fn narrow(&mut self, lowest: u32, highest: u32, line: u64) {
        if lowest > 0 && highest < self.pegs {
            self.other.get_or_insert_with(|| self.main.clone());
            return;
        }
        self.decided_on = Some(line);
        let other = self.other.take();
        if lowest == 0 {
            self.base = PegBase::Zero;
            other.into_iter().for_each(|other| self.main = other);
        }
    }

    #[cold]
    fn no_such_peg(&self, name: PegName, line: u64) -> Error {
        let range = |first: u8, found| ErrorKind::UnknownPeg {
            found,
            first: first.into(),
            last: (first + self.pegs as u8 - 1).into(),
        };
        match (name, self.decided_on) {
            (PegName::Letter(letter), _) => range(b'A', char::from(b'A' + letter).into()),
            (PegName::Number(number), Some(earlier @ 1..)) if number == 0 || number == self.pegs => {
                ErrorKind::MixedPegBases {
                    zero_line: if number == 0 { line } else { earlier },
                    highest: self.pegs as usize,
                }
            }
            (PegName::Number(number), _) => range(b'0' + self.base as u8, number.to_string()),
        }
        .into()
    }
}
