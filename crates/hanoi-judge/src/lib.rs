//! The problems of online judges, answered byte for byte in their formats.
//!
//! ```
//! use hanoi_judge::{Judge, Problem};
//!
//! let mut output = Vec::new();
//! Judge::new(Problem::Uva10795).run(&mut &b"3\n1 1 2\n2 2 1\n0\n"[..], &mut output).unwrap();
//! assert_eq!(output, b"Case 1: 5\n");
//! ```

mod cases;
mod outcome;
mod problem;
mod scanner;

use std::io::Read;

use hanoi_solver::text::write_number;
use hanoi_solver::{
    Arrangement, Count, Error, ErrorKind, Format, Peg, Puzzle, Route, RouteLengths, Sink, StreamError,
};

use crate::cases::{Case, Cases};
pub use crate::outcome::{Note, Outcome};
pub use crate::problem::Problem;

/// Answers one problem.
#[derive(Clone, Copy, Debug)]
pub struct Judge {
    /// Whose formats to read and write.
    pub problem: Problem,
    /// Whether to give the textbook's answers, in which the largest disk never moves twice.
    pub largest_once: bool,
}

/// One case of a problem's input, as something to show on a board.
#[derive(Clone, Debug)]
pub struct Question {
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
        Self { problem, largest_once: false }
    }

    /// Answers the input as it arrives. After an error, the earlier answers have been written.
    pub fn run(self, input: &mut dyn Read, output: &mut dyn Sink) -> Result<Outcome, StreamError> {
        let mut outcome = Outcome::new(self.largest_once);
        let mut buffer = Vec::new();
        let answered = Cases::new(self.problem, input).for_each(&mut |case| {
            let differs = self.answer(case, outcome.cases + 1, &mut buffer, output)?;
            outcome.count_case(differs);
            if buffer.len() >= BUFFER_BYTES { flush(&mut buffer, output) } else { Ok(()) }
        });
        flush(&mut buffer, output)?;
        answered.map(|()| outcome)
    }

    /// Case `number` of the input, counted from 1.
    pub fn question(self, input: &mut dyn Read, number: u64) -> Result<Question, StreamError> {
        let (mut seen, mut question) = (0, None);
        Cases::new(self.problem, input).for_each(&mut |case| {
            seen += 1;
            if seen == number {
                let puzzle = case.puzzle().ok_or(Error::from(ErrorKind::NoDisks))?;
                question = Some(Question { puzzle, position: case.position.clone() });
            }
            Ok(())
        })?;
        Ok(question.ok_or(Error::from(ErrorKind::NoSuchCase { cases: seen }))?)
    }

    /// Returns whether the textbook's answer differs from the true one.
    #[inline]
    fn answer(
        self,
        case: &Case,
        number: u64,
        buffer: &mut Vec<u8>,
        output: &mut dyn Sink,
    ) -> Result<bool, StreamError> {
        let format = match self.problem {
            Problem::Uva10795 => return Ok(self.answer_distance(case, number, buffer)),
            Problem::Uva254 => {
                return answer_heights(case, buffer).map(|()| false).map_err(StreamError::Input);
            }
            Problem::Codevs3145 => Format::Words,
            Problem::Cses2165 => Format::Numbers,
            Problem::Luogu1242 => Format::Commands,
        };
        let Some(puzzle) = case.puzzle() else {
            buffer.extend_from_slice(b"0\n");
            return Ok(false);
        };
        let solution = puzzle.solve_by(if self.largest_once { Route::Once } else { Route::Shortest })?;
        output.expect(&(solution.length() * format.bytes_per_move()))?;
        write_count(solution.length(), buffer);
        buffer.push(b'\n');
        // Luogu wants the count last, so there it stays in the buffer.
        if self.problem != Problem::Luogu1242 {
            flush(buffer, output)?;
        }
        solution.moves().write(format, output).map_err(StreamError::Write)?;
        Ok(puzzle.route_lengths().is_some_and(|lengths| lengths.twice_is_shorter()))
    }

    #[inline]
    fn answer_distance(self, case: &Case, number: u64, buffer: &mut Vec<u8>) -> bool {
        buffer.extend_from_slice(b"Case ");
        write_number(number, buffer);
        buffer.extend_from_slice(b": ");
        let differs = match RouteLengths::in_one_word(&case.start, &case.goal) {
            // With 64 disks or fewer, "once" and hence the minimum fit in 64 bits.
            Some(lengths) => self.choose(lengths, |length| write_number(length as u64, buffer)),
            None => {
                let solved = RouteLengths { once: Count::ZERO, twice: Count::ZERO };
                let lengths = RouteLengths::between(&case.start, &case.goal).unwrap_or(solved);
                self.choose(lengths, |length| write_count(&length, buffer))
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

fn answer_heights(case: &Case, buffer: &mut Vec<u8>) -> Result<(), Error> {
    let state = match case.puzzle() {
        Some(puzzle) => puzzle.solve()?.state_at(&case.position),
        None if case.position == Count::ZERO => Ok(Arrangement::default()),
        None => Err(ErrorKind::NoDisks.into()),
    };
    let state = state.map_err(|error| error.at(case.place))?;
    for (peg, separator) in [(Peg::A, b' '), (Peg::B, b' '), (Peg::C, b'\n')] {
        write_number(state.height_of(peg) as u64, buffer);
        buffer.push(separator);
    }
    Ok(())
}

fn write_count(count: &Count, buffer: &mut Vec<u8>) {
    buffer.extend_from_slice(count.to_string().as_bytes());
}

fn flush(buffer: &mut Vec<u8>, output: &mut dyn Sink) -> Result<(), StreamError> {
    let written = output.write_all(buffer);
    buffer.clear();
    written.map_err(StreamError::Write)
}
