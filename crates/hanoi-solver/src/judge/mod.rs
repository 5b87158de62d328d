//! The problems of online judges, answered byte for byte in their formats.
//!
//! ```
//! use hanoi_solver::judge::{Judge, Problem};
//!
//! let mut output = Vec::new();
//! Judge::new(Problem::Uva10795).run(&mut &b"3\n1 1 2\n2 2 1\n0\n"[..], &mut output).unwrap();
//! assert_eq!(output, b"Case 1: 5\n");
//! ```

mod cases;
mod scanner;

use std::io::{Read, Write};

use self::cases::{Case, Cases};
use crate::count::write_number;
use crate::three_pegs::lengths_in_one_word;
use crate::{
    Arrangement, Count, Decimal, Error, Explain, Failure, Fault, Format, Language, Move, Named, Peg, Puzzle,
    Route, RouteLengths, Variant,
};

/// A problem whose input and output the judge knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    /// A tower from A to C: the count, then `1 from A to C`.
    Codevs3145,
    /// Pairs of arrangements: `Case 1: 7`.
    Uva10795,
    /// A pair of arrangements as stacks: `move 1 from A to B`, then the count.
    Luogu1242,
    /// A tower from 1 to 3: the count, then `1 3`.
    Cses2165,
    /// The disks on each peg after `m` moves.
    Uva254,
}

impl Named for Problem {
    const OPTION: &'static str = "problem";
    const NAMES: &'static [(&'static str, Self)] = &[
        ("codevs3145", Self::Codevs3145),
        ("uva10795", Self::Uva10795),
        ("luogu1242", Self::Luogu1242),
        ("cses2165", Self::Cses2165),
        ("uva254", Self::Uva254),
    ];
}

/// Answers one problem.
#[derive(Clone, Copy, Debug)]
pub struct Judge {
    /// Whose formats to read and write.
    pub problem: Problem,
    /// Whether to give the textbook's answers, in which the largest disk never moves twice.
    pub largest_once: bool,
    /// Reads and writes the counts that outgrow a machine word.
    pub decimal: Decimal,
}

/// Where a judge writes. It is told of a listing beforehand, to refuse it or to show progress.
pub trait Output: Write {
    /// At least this many bytes are about to be written.
    fn expect(&mut self, _bytes: &Count) -> Result<(), Error> {
        Ok(())
    }
}

impl Output for Vec<u8> {}

/// What a judge noticed while it answered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// The cases answered.
    pub cases: u64,
    /// The cases in which the textbook's answer is too long.
    pub differing: u64,
    /// The first of those, counted from 1.
    pub first_differing: u64,
    largest_once: bool,
}

/// One case of a problem's input, as something to show on a board.
#[derive(Clone, Debug)]
pub struct Scene {
    /// The start and the goal.
    pub puzzle: Puzzle,
    /// The position in the solution that the case asks about.
    pub position: Count,
}

/// Answers wait in a buffer of this size.
const BUFFER_BYTES: usize = 64 << 10;

impl Judge {
    /// A judge that gives the true minimum.
    pub fn new(problem: Problem) -> Self {
        Self { problem, largest_once: false, decimal: Decimal::NATIVE }
    }

    /// Answers the input as it arrives. After a fault, the earlier answers have been written.
    pub fn run(self, input: &mut dyn Read, output: &mut dyn Output) -> Result<Outcome, Failure> {
        let mut outcome = Outcome { largest_once: self.largest_once, ..Outcome::default() };
        let mut buffer = Vec::new();
        let answered = Cases::new(self, input).for_each(&mut |case| {
            outcome.cases += 1;
            if self.answer(case, outcome.cases, &mut buffer, output)? {
                outcome.differing += 1;
                if outcome.differing == 1 {
                    outcome.first_differing = outcome.cases;
                }
            }
            if buffer.len() >= BUFFER_BYTES { flush(&mut buffer, output) } else { Ok(()) }
        });
        flush(&mut buffer, output)?;
        answered.map(|()| outcome)
    }

    /// Case `number` of the input, counted from 1, unless there is none or it has no disks.
    #[cold]
    pub fn scene(self, input: &mut dyn Read, number: u64) -> Result<Option<Scene>, Failure> {
        let (mut seen, mut scene) = (0, None);
        Cases::new(self, input).for_each(&mut |case| {
            seen += 1;
            if seen == number {
                scene = puzzle_of(case).map(|puzzle| Scene { puzzle, position: case.position.clone() });
            }
            Ok(())
        })?;
        Ok(scene)
    }

    /// Returns whether the textbook's answer differs from the true one.
    #[inline]
    fn answer(
        self,
        case: &Case,
        number: u64,
        buffer: &mut Vec<u8>,
        output: &mut dyn Output,
    ) -> Result<bool, Failure> {
        let format = match self.problem {
            Problem::Uva10795 => return Ok(self.answer_distance(case, number, buffer)),
            Problem::Uva254 => return answer_heights(case, buffer).map(|()| false).map_err(Failure::Input),
            Problem::Codevs3145 => Format::Words,
            Problem::Cses2165 => Format::Numbers,
            Problem::Luogu1242 => Format::Commands,
        };
        let Some(puzzle) = puzzle_of(case) else {
            buffer.extend_from_slice(b"0\n");
            return Ok(false);
        };
        let solution = puzzle.solve_by(if self.largest_once { Route::Once } else { Route::Shortest })?;
        output.expect(&(solution.length() * format.bytes_per_move()))?;
        self.decimal.append(solution.length(), buffer);
        buffer.push(b'\n');
        // Luogu wants the count last, so there it stays in the buffer.
        if self.problem != Problem::Luogu1242 {
            flush(buffer, output)?;
        }
        solution.moves().write(format, output).map_err(Failure::Write)?;
        Ok(puzzle.route_lengths().is_some_and(|lengths| lengths.twice_is_shorter()))
    }

    #[inline]
    fn answer_distance(self, case: &Case, number: u64, buffer: &mut Vec<u8>) -> bool {
        buffer.extend_from_slice(b"Case ");
        write_number(number, buffer);
        buffer.extend_from_slice(b": ");
        let step = Move::between(&case.start, &case.goal);
        let differs = match step.and_then(|step| lengths_in_one_word(&case.start, &case.goal, step)) {
            // With 64 disks or fewer, "once" and hence the minimum fit in 64 bits.
            Some(lengths) => self.choose(lengths, |length| write_number(length as u64, buffer)),
            None => {
                let solved = RouteLengths { once: Count::ZERO, twice: Count::ZERO };
                let lengths = crate::three_pegs::route_lengths(&case.start, &case.goal).unwrap_or(solved);
                self.choose(lengths, |length| self.decimal.append(&length, buffer))
            }
        };
        buffer.push(b'\n');
        differs
    }

    #[inline]
    fn choose<N: Ord>(self, lengths: RouteLengths<N>, write: impl FnOnce(N)) -> bool {
        let differs = lengths.twice_is_shorter();
        write(if self.largest_once { lengths.once } else { lengths.into_shortest() });
        differs
    }
}

fn puzzle_of(case: &Case) -> Option<Puzzle> {
    Puzzle::new(case.start.clone(), case.goal.clone(), Variant::CLASSIC).ok()
}

fn answer_heights(case: &Case, buffer: &mut Vec<u8>) -> Result<(), Error> {
    let state = match puzzle_of(case) {
        Some(puzzle) => puzzle.solve()?.state_at(&case.position),
        None if case.position == Count::ZERO => Ok(Arrangement::default()),
        None => Err(Fault::NoDisks.into()),
    };
    let state = state.map_err(|error| error.at(case.place))?;
    for (peg, separator) in [(Peg::A, b' '), (Peg::B, b' '), (Peg::C, b'\n')] {
        write_number(state.height_of(peg) as u64, buffer);
        buffer.push(separator);
    }
    Ok(())
}

fn flush(buffer: &mut Vec<u8>, output: &mut dyn Output) -> Result<(), Failure> {
    let written = output.write_all(buffer);
    buffer.clear();
    written.map_err(Failure::Write)
}

impl Explain for Outcome {
    /// Says where the two kinds of answer differ; empty if they never do.
    #[cold]
    fn explain(&self, language: Language) -> String {
        let values: [&dyn std::fmt::Display; 3] = [&self.differing, &self.cases, &self.first_differing];
        match (self.differing, self.largest_once) {
            (0, _) => String::new(),
            (_, false) => language.say(
                "In {0} of {1} cases (first: case {2}) the largest disk moves twice, so this true minimum is less than the textbook's answer.",
                "{1} 组数据中有 {0} 组（首个是第 {2} 组）最大的盘子要移动两次，因此这里的真正最小值小于教科书的答案。",
                &values,
            ),
            (_, true) => language.say(
                "In {0} of {1} cases (first: case {2}) this textbook answer is more than the true minimum, where the largest disk moves twice.",
                "{1} 组数据中有 {0} 组（首个是第 {2} 组）的教科书答案大于真正的最小值：让最大的盘子移动两次会更快。",
                &values,
            ),
        }
    }
}
