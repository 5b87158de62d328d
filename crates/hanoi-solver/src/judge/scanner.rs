//! Reads the numbers of a judge's input, a buffer at a time.

use std::io::{ErrorKind, Read};

use wide::bytemuck::cast;
use wide::{i16x8, u8x16};

use crate::arrangement::{Planes, low_bits};
use crate::{Arrangement, Count, Decimal, Failure, Fault, Peg, Place, limits, text};

const BUFFER_BYTES: usize = 64 << 10;
/// The text of 64 pegs, each with one separator.
const ROW_BYTES: usize = 128;

pub(super) struct Scanner<'a> {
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
            buffer: vec![0; BUFFER_BYTES + ROW_BYTES],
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

    pub fn fault(&self, fault: Fault) -> Failure {
        fault.at(self.place()).into()
    }

    /// Passes over opening lines that begin with a word, such as “Sample Input 1”. A word with
    /// a colon or an equals sign, and then a number, is a label: `n = 3`.
    #[cold]
    pub fn skip_heading(&mut self) -> Result<(), Failure> {
        while self.skip_separators()?.is_some_and(|first| !first.is_ascii_digit()) {
            let (mut previous, mut letters) = (' ', 0);
            while let Some((character, width)) = self.peek()?.filter(|(it, _)| !matches!(it, '\n' | '\r')) {
                if character.is_ascii_digit() && letters <= 1 && matches!(previous, ':' | '=') {
                    return Ok(());
                }
                if text::is_binary(character)
                    || (character.is_ascii_digit() && letters == 0 && previous != '#')
                {
                    return Err(self.unexpected(&[previous as u8]));
                }
                letters += usize::from(character.is_ascii_alphabetic() || character > '\u{3000}');
                previous = if character == ' ' { previous } else { character };
                self.at += width;
            }
        }
        Ok(())
    }

    /// The next number, or `usize::MAX` if it is larger; none at the end of the input.
    #[inline]
    pub fn next_number(&mut self) -> Result<Option<usize>, Failure> {
        let mut number = 0usize;
        let found = self.digits(|digit| number = number.saturating_mul(10).saturating_add(digit.into()))?;
        Ok(found.then_some(number))
    }

    /// A number that must be there.
    pub fn number(&mut self) -> Result<usize, Failure> {
        self.next_number()?.ok_or_else(|| self.cut_off())
    }

    /// A number of any size that must be there.
    pub fn count(&mut self, decimal: Decimal) -> Result<Count, Failure> {
        let mut digits = String::new();
        let keep = |digit| {
            if digits.len() <= limits::COUNT_DIGITS {
                digits.push(char::from(b'0' + digit))
            }
        };
        if !self.digits(keep)? {
            return Err(self.cut_off());
        }
        Ok(decimal.read_within_limit(&digits).map_err(|error| error.at(self.place()))?)
    }

    /// Reads the peg of each disk, counted from 1, and returns the place of the first.
    #[inline]
    pub fn pegs(&mut self, disks: usize, row: &mut Arrangement) -> Result<Place, Failure> {
        row.clear();
        self.skip_separators()?;
        let place = self.place();
        while row.disks() < disks {
            let wanted = (disks - row.disks()).min(64);
            let word = match self.tidy_pegs(wanted) {
                Some(word) => word,
                None => self.any_pegs(wanted)?,
            };
            row.push_word(word, wanted);
            if row.disks() < disks {
                self.skip_separators()?;
            }
        }
        Ok(place)
    }

    /// Whether nothing but separators is left on this line.
    #[inline]
    pub fn ends_line(&mut self) -> Result<bool, Failure> {
        loop {
            match self.peek()? {
                None | Some(('\n' | '\r', _)) => return Ok(true),
                Some((character, width)) if is_separator(character) => self.at += width,
                Some(_) => return Ok(false),
            }
        }
    }

    /// Up to 64 pegs with single spaces between them, 16 pegs a step.
    #[inline]
    fn tidy_pegs(&mut self, wanted: usize) -> Option<Planes> {
        let length = 2 * wanted - 1;
        let text: &[u8; ROW_BYTES] = self.buffer[self.at..].first_chunk()?;
        if self.at + length >= self.filled || !matches!(text[length], b' ' | b'\n' | b'\r') {
            return None;
        }
        let (mut word, mut pegs_valid, mut spaces_valid) = (Planes::default(), 0, 0);
        for (step, pairs) in text.as_chunks::<32>().0.iter().enumerate() {
            let [first, second]: [i16x8; 2] = cast(*pairs);
            let byte = |shift: i32| {
                u8x16::narrow_i16x8(
                    (first >> shift) & i16x8::splat(0xff),
                    (second >> shift) & i16x8::splat(0xff),
                )
            };
            let indices = byte(0) - u8x16::splat(b'1');
            pegs_valid |=
                u64::from(indices.min(u8x16::splat(2)).simd_eq(indices).to_bitmask()) << (16 * step);
            spaces_valid |= u64::from(byte(8).simd_eq(u8x16::splat(b' ')).to_bitmask()) << (16 * step);
            word.insert_lanes(indices, 16 * step);
        }
        if !pegs_valid & low_bits(wanted) != 0 || !spaces_valid & low_bits(wanted - 1) != 0 {
            return None;
        }
        self.at += length;
        Some(word)
    }

    #[inline(never)]
    fn any_pegs(&mut self, wanted: usize) -> Result<Planes, Failure> {
        let mut pegs = Arrangement::tower(wanted, Peg::A);
        for disk in 1..=wanted {
            match self.number()? {
                number @ 1..=3 => pegs.place(disk, Peg::from_bits(number - 1)),
                number => {
                    return Err(self.fault(Fault::NoSuchPeg {
                        found: number.to_string(),
                        first: '1',
                        last: '3',
                    }));
                }
            }
        }
        Ok(pegs.words()[0])
    }

    /// Passes each digit of the next number to `take`. Returns false at the end of the input.
    #[inline]
    fn digits(&mut self, mut take: impl FnMut(u8)) -> Result<bool, Failure> {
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
    fn skip_separators(&mut self) -> Result<Option<char>, Failure> {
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
    fn peek(&mut self) -> Result<Option<(char, usize)>, Failure> {
        match self.buffer[self.at] {
            byte if self.at < self.filled && byte.is_ascii() => Ok(Some((byte.into(), 1))),
            _ => self.peek_further(),
        }
    }

    #[inline(never)]
    fn peek_further(&mut self) -> Result<Option<(char, usize)>, Failure> {
        loop {
            let rest = &self.buffer[self.at..self.filled.min(self.at + 4)];
            let first = rest.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
            match first {
                Some(character) => return Ok(Some((text::plain(character), character.len_utf8()))),
                None if rest.len() < 4 && !self.ended => self.refill()?,
                None if rest.is_empty() => return Ok(None),
                None => return Err(self.fault(Fault::Binary)),
            }
        }
    }

    fn refill(&mut self) -> Result<(), Failure> {
        self.buffer.copy_within(self.at..self.filled, 0);
        (self.at, self.filled) = (0, self.filled - self.at);
        match self.input.read(&mut self.buffer[self.filled..BUFFER_BYTES]) {
            Ok(read) => (self.filled, self.ended) = (self.filled + read, read == 0),
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(Failure::Read(error)),
        }
        Ok(())
    }

    #[cold]
    fn unexpected(&self, before: &[u8]) -> Failure {
        let rest = &self.buffer[self.at..self.filled];
        let word = &rest[..rest.iter().position(u8::is_ascii_whitespace).unwrap_or(rest.len())];
        let is_binary = String::from_utf8_lossy(word).chars().any(text::is_binary);
        self.fault(if is_binary {
            Fault::Binary
        } else {
            Fault::NotANumber(text::excerpt(&[before, word].concat()))
        })
    }

    #[cold]
    fn cut_off(&self) -> Failure {
        Failure::Input(Fault::CutOff { case: self.case }.into())
    }
}

/// Besides spaces: what spreadsheets, code fences and DOS-era editors put around numbers.
#[inline(always)]
fn is_separator(character: char) -> bool {
    matches!(character, ' ' | '\n' | '\r' | '\t' | ',' | ';' | '|' | '"' | '`' | '\u{1a}')
}
