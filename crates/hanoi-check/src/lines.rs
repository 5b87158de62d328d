//! Cuts arriving bytes into lines, and very long lines into clauses.

use wide::u8x16;

use crate::reader::Reader;
use hanoi_solver::{Error, ErrorKind, Place, limits};

/// Past this many bytes a line, such as a whole list in JSON, is read a clause at a time.
const LONG_LINE: usize = 4096;

#[derive(Default)]
pub(crate) struct Lines {
    /// The beginning of a line or clause whose end has not arrived.
    partial: Vec<u8>,
    ended: u64,
    /// The bytes of the current line so far.
    column: usize,
    after_carriage_return: bool,
}

impl Lines {
    pub fn feed(&mut self, text: &[u8], reader: &mut Reader) -> Result<(), Error> {
        let mut begin = 0;
        // Lines are so short that a search for each would cost more than reading it.
        for (index, part) in text.chunks(16).enumerate() {
            let lanes = hanoi_solver::text::lanes(part);
            let mut breaks =
                (lanes.simd_eq(u8x16::splat(b'\n')) | lanes.simd_eq(u8x16::splat(b'\r'))).to_bitmask();
            while breaks != 0 {
                let end = 16 * index + breaks.trailing_zeros() as usize;
                self.end_line(&text[begin..end], text[end], reader)?;
                (begin, breaks) = (end + 1, breaks & (breaks - 1));
            }
        }
        self.after_carriage_return &= begin == text.len();
        self.extend(&text[begin..], reader)
    }

    #[inline]
    fn end_line(&mut self, rest: &[u8], ending: u8, reader: &mut Reader) -> Result<(), Error> {
        let after_carriage_return = std::mem::replace(&mut self.after_carriage_return, ending == b'\r');
        if after_carriage_return && rest.is_empty() && ending == b'\n' {
            return Ok(());
        }
        if self.column == 0 && rest.len() <= LONG_LINE {
            reader.line(rest, self.ended + 1)?;
        } else {
            self.extend(rest, reader)?;
            self.end_clause(reader)?;
            self.column = 0;
        }
        self.ended += 1;
        Ok(())
    }

    /// Takes more of the current line.
    fn extend(&mut self, text: &[u8], reader: &mut Reader) -> Result<(), Error> {
        let (beginning, text) = text.split_at(LONG_LINE.saturating_sub(self.column).min(text.len()));
        self.partial.extend_from_slice(beginning);
        self.column = self.column.saturating_add(beginning.len() + text.len());
        let ends_clause = |byte: &u8| matches!(byte, b']' | b')' | b'}' | b';' | 0);
        for clause in text.split_inclusive(ends_clause) {
            if self.partial.len() + clause.len() > limits::UNBROKEN_TEXT {
                return Err(ErrorKind::UnbrokenText { megabytes: limits::UNBROKEN_TEXT >> 20 }
                    .at(Place::Line(self.ended + 1)));
            }
            match clause.last().is_some_and(ends_clause) {
                true if self.partial.is_empty() => reader.line(clause, self.ended + 1)?,
                complete => {
                    self.partial.extend_from_slice(clause);
                    if complete {
                        self.end_clause(reader)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn end_clause(&mut self, reader: &mut Reader) -> Result<(), Error> {
        reader.line(&self.partial, self.ended + 1)?;
        self.partial.clear();
        Ok(())
    }
}
