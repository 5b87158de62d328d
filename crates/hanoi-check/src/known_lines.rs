//! Lists repeat a few lines over and over, so each is parsed once.

use hanoi_solver::Error;
use rustc_hash::FxHashMap;

use crate::line_kind::{Line, read_line};

/// Bounds that keep memory constant.
const MOST_LINES: usize = 4096;
const LONGEST_LINE: usize = 128;

#[derive(Default)]
pub(crate) struct KnownLines(FxHashMap<Box<[u8]>, Line>);

impl KnownLines {
    /// Gives `take` what a line without a line number says.
    #[inline]
    pub fn with<T>(&mut self, line: &[u8], take: impl FnOnce(&Line) -> T) -> Result<T, Error> {
        if let Some(kind) = self.0.get(line) {
            return Ok(take(kind));
        }
        let kind = read_line(line, false)?;
        let taken = take(&kind);
        self.remember(line, kind);
        Ok(taken)
    }

    fn remember(&mut self, line: &[u8], kind: Line) {
        if self.0.len() == MOST_LINES {
            self.0.clear();
        }
        if line.len() <= LONGEST_LINE {
            self.0.insert(line.into(), kind);
        }
    }
}
