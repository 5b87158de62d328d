//! What only the list as a whole can settle: line numbers, counts, and brackets that span lines.

use rustc_hash::FxHashMap;

use super::Options;
use super::line_kind::{Line, read_line};
use super::peg_base::Readings;
use super::report::{Report, StatedCount};
use crate::{Error, Fault, Place, Puzzle, text};

/// Lines with moves that decide whether the list is numbered. Disks can run consecutively for
/// three legal moves at most, so this many leave no doubt.
const LOOKAHEAD: usize = 64;
/// Bounds on what is held, so that memory stays constant.
const HELD_BYTES: usize = 1 << 20;
const KNOWN_LINES: usize = 4096;
const KNOWN_LINE_BYTES: usize = 128;

pub(super) struct Reader {
    /// The opening lines, held back until the numbering is known.
    opening: Option<Opening>,
    /// In a numbered list, the number that the next line should have.
    next_number: Option<u64>,
    /// Lists repeat a few lines over and over, so each is parsed once.
    known: FxHashMap<Box<[u8]>, Line>,
    unnumbered: Vec<u8>,
    list: List,
}

#[derive(Default)]
struct Opening {
    lines: Vec<(Box<[u8]>, u64)>,
    bytes: usize,
    /// The first leading number, and how many lines with moves have continued from it.
    run: Option<(u64, usize)>,
}

struct List {
    readings: Readings,
    counts: [Option<StatedCount>; 2],
    prose_lines: u64,
    /// The lines since a lone opening bracket, as pretty-printed JSON has them.
    joined: Vec<u8>,
}

impl Reader {
    pub fn new(puzzle: &Puzzle, options: Options) -> Self {
        let list = List {
            readings: Readings::new(puzzle, options),
            counts: [None, None],
            prose_lines: 0,
            joined: Vec::new(),
        };
        Self {
            opening: Some(Opening::default()),
            next_number: None,
            known: FxHashMap::default(),
            unnumbered: Vec::new(),
            list,
        }
    }

    #[inline]
    pub fn line(&mut self, line: &[u8], number: u64) -> Result<(), Error> {
        if self.opening.is_some() { self.hold(line, number) } else { self.read(line, number) }
    }

    pub fn finish(mut self) -> Result<Report, Error> {
        self.release(true)?;
        let List { readings, counts, prose_lines, joined } = self.list;
        if joined.len() > 1 {
            return Err(Fault::UnreadableMove(text::excerpt(&joined)).into());
        }
        let mut report = readings.into_report();
        report.wrong_count = counts.into_iter().flatten().find(|stated| stated.count != report.move_count);
        (report.prose_lines, report.numbered) = (prose_lines, self.next_number.is_some());
        Ok(report)
    }

    #[inline(never)]
    fn hold(&mut self, line: &[u8], number: u64) -> Result<(), Error> {
        let Some(opening) = &mut self.opening else { return Ok(()) };
        opening.lines.push((line.into(), number));
        opening.bytes += line.len() + 32;
        if let Ok(Line::Moves { leading_number, .. }) = read_line(line, true) {
            let (first, length) = opening.run.get_or_insert((leading_number.unwrap_or(0).into(), 0));
            if leading_number.map(u64::from) != Some(*first + *length as u64) {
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

    #[inline]
    fn read(&mut self, line: &[u8], number: u64) -> Result<(), Error> {
        let result = match self.next_number {
            _ if !self.list.joined.is_empty() => self.join(line, number),
            Some(expected) => self.read_numbered(line, expected, number),
            None => with_known(&mut self.known, line, |kind| self.list.take(kind, line, number)),
        };
        result.map_err(|error| if error.place().is_some() { error } else { error.at(Place::Line(number)) })
    }

    /// Every numbered line is different, so it is looked up without its number.
    fn read_numbered(&mut self, line: &[u8], expected: u64, number: u64) -> Result<(), Error> {
        let begin = line.iter().position(u8::is_ascii_digit).unwrap_or(line.len());
        let end = begin + line[begin..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        if end > begin && text::number(&line[begin..end]) == expected {
            self.unnumbered.clear();
            self.unnumbered.extend_from_slice(&line[..begin]);
            self.unnumbered.extend_from_slice(&line[end..]);
            let mut taken = None;
            // If the rest is not plainly moves, the whole line below gives the answer or the error.
            let _ = with_known(&mut self.known, &self.unnumbered, |kind| {
                taken = matches!(kind, Line::Moves { .. }).then(|| self.list.take(kind, line, number));
                Ok(())
            });
            if let Some(result) = taken {
                self.next_number = Some(expected + 1);
                return result;
            }
        }
        let kind = read_line(line, true)?;
        if let Line::Moves { leading_number: Some(found), .. } = kind {
            self.next_number = Some(u64::from(found) + 1);
        }
        self.list.take(&kind, line, number)
    }

    /// Collects single values and object fields until their bracket closes.
    #[inline(never)]
    fn join(&mut self, line: &[u8], number: u64) -> Result<(), Error> {
        let joined = &mut self.list.joined;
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
            with_known(&mut self.known, &whole, |kind| self.list.take(kind, &whole, number))?;
            self.list.joined.clear();
        }
        if is_part { Ok(()) } else { self.read(line, number) }
    }
}

#[inline]
fn with_known(
    known: &mut FxHashMap<Box<[u8]>, Line>,
    line: &[u8],
    take: impl FnOnce(&Line) -> Result<(), Error>,
) -> Result<(), Error> {
    if let Some(kind) = known.get(line) {
        return take(kind);
    }
    let kind = read_line(line, false)?;
    let result = take(&kind);
    if line.len() <= KNOWN_LINE_BYTES {
        if known.len() == KNOWN_LINES {
            known.clear();
        }
        known.insert(line.into(), kind);
    }
    result
}

impl List {
    #[inline]
    fn take(&mut self, kind: &Line, line: &[u8], number: u64) -> Result<(), Error> {
        match kind {
            Line::Moves { moves, .. } if self.counts[1].is_none() => {
                moves.iter().try_for_each(|&stated| self.readings.play(stated, number))
            }
            _ => self.take_other(kind, line, number),
        }
    }

    #[inline(never)]
    fn take_other(&mut self, kind: &Line, line: &[u8], number: u64) -> Result<(), Error> {
        let place = &mut self.counts[usize::from(self.readings.move_count() > 0)];
        match (kind, &place) {
            (Line::Blank, _) => {}
            (Line::Opening, _) => self.joined.push(if line.contains(&b'{') { b'{' } else { b'[' }),
            (Line::Prose, _) => self.prose_lines += 1,
            (&Line::Count(count), None) => {
                *place = Some(StatedCount { count, text: text::excerpt(line), line: number })
            }
            (&Line::Count(count), Some(earlier))
                if earlier.count == count && earlier.text != text::excerpt(line) => {}
            (_, earlier) => {
                let (text, line) = earlier.as_ref().map(|it| (it.text.clone(), it.line)).unwrap_or_default();
                return Err(Fault::StrayNumber(text).at(Place::Line(line)));
            }
        }
        Ok(())
    }
}
