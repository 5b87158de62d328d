//! What only neighbouring lines can settle: line numbers, and brackets that span lines.

use crate::Options;
use crate::known_lines::KnownLines;
use crate::line_kind::{Line, Moves, read_line};
use crate::line_tally::LineTally;
use crate::report::Report;
use hanoi_solver::{Error, ErrorKind, Place, Puzzle, text};

/// Lines with moves that decide whether the list is numbered. Disks can run consecutively for
/// three legal moves at most, so this many leave no doubt.
const LOOKAHEAD: usize = 64;
/// A bound on what is held, so that memory stays constant.
const HELD_BYTES: usize = 1 << 20;

pub(crate) struct Reader {
    /// The opening lines, held back until the numbering is known.
    opening: Option<Opening>,
    /// In a numbered list, the number that the next line should have.
    next_number: Option<u64>,
    known: KnownLines,
    unnumbered: Vec<u8>,
    tally: LineTally,
}

#[derive(Default)]
struct Opening {
    lines: Vec<(Box<[u8]>, u64)>,
    bytes: usize,
    /// The first leading number, and how many lines with moves have continued from it.
    run: Option<(u64, usize)>,
}

impl Reader {
    pub fn new(puzzle: &Puzzle, options: Options) -> Self {
        Self {
            opening: Some(Opening::default()),
            next_number: None,
            known: KnownLines::default(),
            unnumbered: Vec::new(),
            tally: LineTally::new(puzzle, options),
        }
    }

    #[inline]
    pub fn line(&mut self, line: &[u8], number: u64) -> Result<(), Error> {
        if self.opening.is_some() { self.hold(line, number) } else { self.read(line, number) }
    }

    pub fn finish(mut self) -> Result<Report, Error> {
        self.release(true)?;
        if self.tally.joined.len() > 1 {
            return Err(ErrorKind::UnreadableMove { text: text::excerpt_of_bytes(&self.tally.joined) }.into());
        }
        Ok(self.tally.into_report(self.next_number.is_some()))
    }

    fn hold(&mut self, line: &[u8], number: u64) -> Result<(), Error> {
        let Some(opening) = &mut self.opening else { return Ok(()) };
        opening.lines.push((line.into(), number));
        opening.bytes += line.len() + 32;
        if let Ok(Line::Moves(Moves { line_number, .. })) = read_line(line, true) {
            let (first, length) = opening.run.get_or_insert((line_number.unwrap_or(0).into(), 0));
            if line_number.map(u64::from) != Some(*first + *length as u64) {
                return self.release(false);
            }
            *length += 1;
        }
        if opening.bytes > HELD_BYTES || opening.run.is_some_and(|(_, length)| length == LOOKAHEAD) {
            self.release(true)?;
        }
        Ok(())
    }

    fn release(&mut self, consecutive: bool) -> Result<(), Error> {
        let Some(opening) = self.opening.take() else { return Ok(()) };
        self.next_number =
            opening.run.filter(|&(_, length)| consecutive && length > 1).map(|(first, _)| first);
        opening.lines.iter().try_for_each(|(line, number)| self.read(line, *number))
    }

    fn read(&mut self, line: &[u8], number: u64) -> Result<(), Error> {
        let result = match self.next_number {
            _ if !self.tally.joined.is_empty() => self.join(line, number),
            Some(expected) => self.read_numbered(line, expected, number),
            None => self.known.with(line, |kind| self.tally.take(kind, line, number)).flatten(),
        };
        result.map_err(|error| if error.place().is_some() { error } else { error.at(Place::Line(number)) })
    }

    /// Every numbered line is different, so it is looked up without its number.
    #[inline(never)]
    fn read_numbered(&mut self, line: &[u8], expected: u64, number: u64) -> Result<(), Error> {
        let begin = line.iter().position(u8::is_ascii_digit).unwrap_or(line.len());
        let end = begin + line[begin..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        if end > begin && text::number(&line[begin..end]) == expected {
            self.unnumbered.clear();
            self.unnumbered.extend_from_slice(&line[..begin]);
            self.unnumbered.extend_from_slice(&line[end..]);
            // If the rest is not plainly moves, the whole line below gives the answer or the error.
            let take =
                |kind: &Line| matches!(kind, Line::Moves(_)).then(|| self.tally.take(kind, line, number));
            if let Ok(Some(result)) = self.known.with(&self.unnumbered, take) {
                self.next_number = Some(expected + 1);
                return result;
            }
        }
        let kind = read_line(line, true)?;
        if let Line::Moves(Moves { line_number: Some(found), .. }) = kind {
            self.next_number = Some(u64::from(found) + 1);
        }
        self.tally.take(&kind, line, number)
    }

    /// Collects single values and object fields until their bracket closes.
    fn join(&mut self, line: &[u8], number: u64) -> Result<(), Error> {
        let joined = &mut self.tally.joined;
        let count = |wanted: fn(&u8) -> bool| line.iter().filter(|byte| wanted(byte)).count();
        let closes = count(|byte| matches!(byte, b']' | b'}' | b')')) > 0;
        let is_single = count(u8::is_ascii_alphabetic) + usize::from(count(u8::is_ascii_digit) > 0) <= 1
            && !line.trim_ascii().iter().rev().skip(1).any(|byte| b" ,->".contains(byte));
        let is_part =
            (is_single || joined[0] == b'{') && count(|byte| matches!(byte, b'[' | b'{' | b'(')) == 0;
        if is_part {
            joined.push(b' ');
            joined.extend_from_slice(line.trim_ascii());
        }
        if is_part && !closes && joined.len() < HELD_BYTES {
            return Ok(());
        }
        let whole = std::mem::take(joined);
        if whole.len() > 1 {
            self.known.with(&whole, |kind| self.tally.take(kind, &whole, number))??;
            self.tally.joined.clear();
        }
        if is_part { Ok(()) } else { self.read(line, number) }
    }
}
