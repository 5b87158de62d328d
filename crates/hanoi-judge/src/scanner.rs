//! Reads the numbers of a judge's input, a buffer at a time.

use std::io::{self, Read};

use hanoi_solver::heading::{self, Content, Line};
use hanoi_solver::{Arrangement, Count, ErrorKind, Peg, Place, SpacedPegs, StreamError, limits, text};

const BUFFER_BYTES: usize = 64 << 10;

pub(crate) struct Scanner<'a> {
    input: &'a mut dyn Read,
    /// Has room past `BUFFER_BYTES`, so that a row can always be loaded whole.
    buffer: Vec<u8>,
    at: usize,
    filled: usize,
    ended: bool,
    line: u64,
    /// The cases begun so far, for messages.
    pub case: u64,
}

impl<'a> Scanner<'a> {
    pub fn new(input: &'a mut dyn Read) -> Self {
        Self {
            input,
            buffer: vec![0; BUFFER_BYTES + SpacedPegs::BYTES],
            at: 0,
            filled: 0,
            ended: false,
            line: 1,
            case: 0,
        }
    }

    pub fn place(&self) -> Place {
        Place::Line(self.line)
    }

    pub fn error(&self, kind: ErrorKind) -> StreamError {
        kind.at(self.place()).into()
    }

    /// Passes over titles such as “Sample Input 1”, and a label such as `n =`.
    pub fn skip_heading(&mut self) -> Result<(), StreamError> {
        while self.skip_separators()?.is_some_and(|first| !first.is_ascii_digit()) {
            match heading::classify(self.peek_line()?, Content::Numbers) {
                Line::Title => self.skip_text(usize::MAX)?,
                Line::Labelled { label_length } => return self.skip_text(label_length),
                Line::Data => break,
            }
        }
        Ok(())
    }

    /// The next number, or `usize::MAX` if it is larger; none at the end of the input.
    #[inline]
    pub fn next_number(&mut self) -> Result<Option<usize>, StreamError> {
        let mut number = 0usize;
        let found = self.digits(|digit| number = number.saturating_mul(10).saturating_add(digit.into()))?;
        Ok(found.then_some(number))
    }

    /// A number that must be there.
    pub fn number(&mut self) -> Result<usize, StreamError> {
        self.next_number()?.ok_or_else(|| self.cut_off())
    }

    /// A number of any size that must be there.
    pub fn count(&mut self) -> Result<Count, StreamError> {
        let mut digits = String::new();
        let keep = |digit| {
            if digits.len() <= limits::COUNT_DIGITS {
                digits.push(char::from(b'0' + digit))
            }
        };
        if !self.digits(keep)? {
            return Err(self.cut_off());
        }
        if digits.len() > limits::COUNT_DIGITS {
            return Err(self.error(ErrorKind::NumberTooLong { limit: limits::COUNT_DIGITS }));
        }
        Ok(digits.parse().expect("only digits were kept"))
    }

    /// Reads the peg of each disk, counted from 1, and returns the place of the first.
    #[inline]
    pub fn pegs(&mut self, disks: usize, row: &mut Arrangement) -> Result<Place, StreamError> {
        row.clear();
        self.skip_separators()?;
        let place = self.place();
        while row.disks() < disks {
            let wanted = (disks - row.disks()).min(SpacedPegs::MOST_DISKS);
            if let Some(pegs) = self.spaced_pegs(wanted) {
                pegs.append_to(row);
            } else {
                for _ in 0..wanted {
                    row.push(self.peg()?);
                }
            }
            if row.disks() < disks {
                self.skip_separators()?;
            }
        }
        Ok(place)
    }

    /// Whether nothing but separators is left on this line.
    #[inline]
    pub fn ends_line(&mut self) -> Result<bool, StreamError> {
        loop {
            match self.peek()? {
                None | Some(('\n' | '\r', _)) => return Ok(true),
                Some((character, width)) if is_separator(character) => self.at += width,
                Some(_) => return Ok(false),
            }
        }
    }

    /// Reads the next pegs at once, if they are in the buffer with single spaces between them.
    #[inline]
    fn spaced_pegs(&mut self, wanted: usize) -> Option<SpacedPegs> {
        let length = 2 * wanted - 1;
        let text = self.buffer[self.at..].first_chunk()?;
        if self.at + length >= self.filled || !matches!(text[length], b' ' | b'\n' | b'\r') {
            return None;
        }
        SpacedPegs::read(text, wanted).inspect(|_| self.at += length)
    }

    #[inline(never)]
    fn peg(&mut self) -> Result<Peg, StreamError> {
        match self.number()? {
            number @ 1..=3 => Ok(Peg::ALL[number - 1]),
            number => {
                Err(self.error(ErrorKind::UnknownPeg { found: number.to_string(), first: '1', last: '3' }))
            }
        }
    }

    /// The rest of this line without taking it, as far as it is UTF-8 and fits the buffer.
    fn peek_line(&mut self) -> Result<&str, StreamError> {
        let mut length = 0;
        loop {
            let unseen = &self.buffer[self.at + length..self.filled];
            length += unseen.iter().take_while(|byte| !matches!(byte, b'\n' | b'\r')).count();
            if self.at + length < self.filled || self.ended || length == BUFFER_BYTES {
                break;
            }
            self.refill()?;
        }
        Ok(self.buffer[self.at..][..length].utf8_chunks().next().map_or("", |chunk| chunk.valid()))
    }

    /// Passes over `length` bytes of text, or to the end of the line if that comes first.
    fn skip_text(&mut self, length: usize) -> Result<(), StreamError> {
        let mut skipped = 0;
        while skipped < length {
            match self.peek()? {
                None | Some(('\n' | '\r', _)) => break,
                Some((character, _)) if text::is_binary(character) => {
                    return Err(self.error(ErrorKind::Binary));
                }
                Some((_, width)) => (self.at, skipped) = (self.at + width, skipped + width),
            }
        }
        Ok(())
    }

    /// Passes each digit of the next number to `take`. Returns false at the end of the input.
    #[inline]
    fn digits(&mut self, mut take: impl FnMut(u8)) -> Result<bool, StreamError> {
        match self.skip_separators()? {
            None => return Ok(false),
            Some('0'..='9') => {}
            Some(_) => return Err(self.unexpected(&[])),
        }
        loop {
            match self.peek()? {
                Some((digit @ '0'..='9', width)) => {
                    take(digit as u8 - b'0');
                    self.at += width;
                }
                Some((other, _)) if !is_separator(other) => return Err(self.unexpected("…".as_bytes())),
                _ => return Ok(true),
            }
        }
    }

    /// Returns the character that follows, without taking it.
    #[inline]
    fn skip_separators(&mut self) -> Result<Option<char>, StreamError> {
        let mut previous = ' ';
        loop {
            match self.peek()? {
                Some((character, width)) if is_separator(character) => {
                    self.line += u64::from(character == '\r' || (character == '\n' && previous != '\r'));
                    self.at += width;
                    previous = character;
                }
                other => return Ok(other.map(|(character, _)| character)),
            }
        }
    }

    /// The next character, as its ASCII twin if it has one, and its width in bytes.
    #[inline(always)]
    fn peek(&mut self) -> Result<Option<(char, usize)>, StreamError> {
        match self.buffer[self.at] {
            byte if self.at < self.filled && byte.is_ascii() => Ok(Some((byte.into(), 1))),
            _ => self.peek_further(),
        }
    }

    #[inline(never)]
    fn peek_further(&mut self) -> Result<Option<(char, usize)>, StreamError> {
        loop {
            let rest = &self.buffer[self.at..self.filled.min(self.at + 4)];
            let first = rest.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
            match first {
                Some(character) => return Ok(Some((text::plain(character), character.len_utf8()))),
                None if rest.len() < 4 && !self.ended => self.refill()?,
                None if rest.is_empty() => return Ok(None),
                None => return Ok(Some((char::REPLACEMENT_CHARACTER, 1))),
            }
        }
    }

    fn refill(&mut self) -> Result<(), StreamError> {
        self.buffer.copy_within(self.at..self.filled, 0);
        (self.at, self.filled) = (0, self.filled - self.at);
        match self.input.read(&mut self.buffer[self.filled..BUFFER_BYTES]) {
            Ok(read) => (self.filled, self.ended) = (self.filled + read, read == 0),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(StreamError::Read(error)),
        }
        Ok(())
    }

    #[cold]
    fn unexpected(&self, before: &[u8]) -> StreamError {
        let rest = &self.buffer[self.at..self.filled];
        let word = &rest[..rest.iter().position(u8::is_ascii_whitespace).unwrap_or(rest.len())];
        let is_binary = String::from_utf8_lossy(word).chars().any(text::is_binary);
        self.error(if is_binary {
            ErrorKind::Binary
        } else {
            ErrorKind::NotANumber { found: text::excerpt_of_bytes(&[before, word].concat()) }
        })
    }

    #[cold]
    fn cut_off(&self) -> StreamError {
        StreamError::Input(ErrorKind::CutOff { case: self.case }.into())
    }
}

/// Besides spaces: what spreadsheets, code fences and DOS-era editors put around numbers.
#[inline(always)]
fn is_separator(character: char) -> bool {
    matches!(character, ' ' | '\n' | '\r' | '\t' | ',' | ';' | '|' | '"' | '`' | '\u{1a}')
}
