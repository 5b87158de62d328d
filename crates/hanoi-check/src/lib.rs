//! Replays anybody's list of moves, in whatever way they wrote it.
//!
//! Bytes become lines (`lines`). A line becomes tokens (`tokens`), and those become moves
//! (`grammar`) or are passed over (`prose`). The list as a whole settles what a line alone cannot
//! (`reader`, `line_tally`, `peg_base`), and the moves are made (`replay`).
//!
//! ```
//! use hanoi_check::{Options, Verdict, check};
//! use hanoi_solver::Puzzle;
//!
//! let puzzle = Puzzle::parse("AA", "CC")?;
//! let list = "1. a-->b\n2. a-->c\n3. b-->c";
//! let report = check(&puzzle, &mut list.as_bytes(), Options::default())?;
//! assert_eq!(report.verdict, Verdict::Optimal);
//! # Ok::<(), hanoi_solver::StreamError>(())
//! ```

mod findings;
mod grammar;
mod known_lines;
mod line_kind;
mod line_tally;
mod lines;
mod peg_base;
mod prose;
mod reader;
mod replay;
mod report;
mod summary;
mod tokens;
mod waste;
mod words;

use std::io::{self, Read};

use hanoi_solver::{Puzzle, StreamError};

pub use crate::findings::Finding;
use crate::lines::Lines;
use crate::reader::Reader;
pub use crate::report::{Mistake, PegBase, Report, Verdict, Wasted};
pub use crate::summary::{NumberOrUnknown, Summary};

/// What the caller may decide about a check.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// The number of peg A, where pegs are numbers. Without it, the list decides.
    pub peg_base: Option<PegBase>,
    /// Whether the report keeps the legal moves. Otherwise a check takes constant memory.
    pub keep_moves: bool,
}

/// Checks a list in UTF-8, as it arrives.
pub fn check(puzzle: &Puzzle, input: &mut dyn Read, options: Options) -> Result<Report, StreamError> {
    let (mut lines, mut reader) = (Lines::default(), Reader::new(puzzle, options));
    let mut buffer = vec![0; 64 << 10];
    loop {
        match input.read(&mut buffer) {
            Ok(0) => break,
            Ok(length) => lines.feed(&buffer[..length], &mut reader)?,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(StreamError::Read(error)),
        }
    }
    lines.feed(b"\n", &mut reader)?;
    Ok(reader.finish()?)
}
