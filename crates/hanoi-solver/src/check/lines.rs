//! Cuts arriving bytes into lines, and very long lines into clauses.

use memchr::memchr2;

use super::reader::Reader;
use crate::{Error, Fault, Place, limits};

/// Past this many bytes a line, such as a whole list in JSON, is read a clause at a time.
const LONG_LINE: usize = 4096;

#[derive(Default)]
pub(super) struct Lines {
    /// The beginning of a line or clause whose end has not arrived.
    partial: Vec<u8>,
    ended: u64,
    /// The bytes of the current line so far.
    column: usize,
    after_carriage_return: bool,
}

impl Lines {
    pub fn feed(&mut self, mut text: &[u8], reader: &mut Reader) -> Result<(), Error> {
        while let Some(end) = memchr2(b'\n', b'\r', text) {
            let completes_crlf = self.after_carriage_return && end == 0 && text[0] == b'\n';
            self.after_carriage_return = text[end] == b'\r';
            if !completes_crlf {
                if self.column == 0 && end <= LONG_LINE {
                    reader.line(&text[..end], self.ended + 1)?;
                } else {
                    self.extend(&text[..end], reader)?;
                    self.end_clause(reader)?;
                    self.column = 0;
                }
                self.ended += 1;
            }
            text = &text[end + 1..];
        }
        self.after_carriage_return &= text.is_empty();
        self.extend(text, reader)
    }

    /// Takes more of the current line.
    fn extend(&mut self, text: &[u8], reader: &mut Reader) -> Result<(), Error> {
        let (beginning, text) = text.split_at(LONG_LINE.saturating_sub(self.column).min(text.len()));
        self.partial.extend_from_slice(beginning);
        self.column = self.column.saturating_add(beginning.len() + text.len());
        let ends_clause = |byte: &u8| matches!(byte, b']' | b')' | b'}' | b';' | 0);
        for clause in text.split_inclusive(ends_clause) {
            if self.partial.len() + clause.len() > limits::UNBROKEN_TEXT {
                return Err(Fault::UnbrokenText.at(Place::Line(self.ended + 1)));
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
