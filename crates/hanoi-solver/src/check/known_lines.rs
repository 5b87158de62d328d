//! Lists repeat a few lines over and over, so each is parsed once.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::line_kind::{Line, read_line};
use crate::Error;

/// Bounds that keep memory constant.
const MOST_LINES: usize = 4096;
const LONGEST_LINE: usize = 128;

/// Its length and both ends say all about a line of up to this many bytes.
const SHORT_LINE: usize = 16;

type Fingerprint = (u64, u64, u64);

#[derive(Default)]
pub(super) struct KnownLines(FxHashMap<Fingerprint, (Box<[u8]>, Line)>);

impl KnownLines {
    /// Gives `take` what a line without a line number says.
    #[inline(always)]
    pub fn with<T>(&mut self, line: &[u8], take: impl FnOnce(&Line) -> T) -> Result<T, Error> {
        let key = fingerprint(line);
        let kind = match self.0.get(&key) {
            Some((known, kind)) if line.len() <= SHORT_LINE || **known == *line => kind,
            _ => self.learn(key, line)?,
        };
        Ok(take(kind))
    }

    #[cold]
    fn learn(&mut self, key: Fingerprint, line: &[u8]) -> Result<&Line, Error> {
        if self.0.len() == MOST_LINES {
            self.0.clear();
        }
        let text = if line.len() <= LONGEST_LINE { line } else { &[] };
        // Lines that are too long to keep take turns in one place.
        let key = if line.len() <= LONGEST_LINE { key } else { (0, 0, u64::MAX) };
        Ok(&self.0.entry(key).insert_entry((text.into(), read_line(line, false)?)).into_mut().1)
    }
}

#[inline(always)]
fn fingerprint(line: &[u8]) -> Fingerprint {
    let length = line.len() as u64;
    if let (Some(&head), Some(&tail)) = (line.first_chunk(), line.last_chunk()) {
        let rest = if line.len() <= SHORT_LINE { length } else { FxBuildHasher.hash_one(line) >> 1 | 32 };
        return (u64::from_le_bytes(head), u64::from_le_bytes(tail), rest);
    }
    if let (Some(&head), Some(&tail)) = (line.first_chunk(), line.last_chunk()) {
        return (u32::from_le_bytes(head).into(), u32::from_le_bytes(tail).into(), length);
    }
    match *line {
        [first, middle, last] => (u16::from_le_bytes([first, middle]).into(), last.into(), length),
        _ => (line.first().copied().unwrap_or(0).into(), line.last().copied().unwrap_or(0).into(), length),
    }
}
