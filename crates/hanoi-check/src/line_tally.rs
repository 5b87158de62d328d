//! Takes the lines of a list in order: plays the moves, and keeps count of the rest.

use crate::Options;
use crate::line_kind::{Line, Moves};
use crate::peg_base::Readings;
use crate::report::{Quote, Report};
use hanoi_solver::{Error, ErrorKind, Place, Puzzle, text};

/// The report names this many of the lines that were passed over.
const NAMED_PROSE_LINES: usize = 8;

pub(crate) struct LineTally {
    readings: Readings,
    disks: u64,
    /// A count before the moves, and one after them.
    counts: [Option<(u64, Quote)>; 2],
    /// Whether the first line with moves was indirect, as all must then be, and that line.
    voice: Option<(bool, Quote)>,
    prose_lines: u64,
    first_prose_lines: Vec<u64>,
    /// The lines since a lone opening bracket, as indented JSON has them.
    pub joined: Vec<u8>,
}

impl LineTally {
    pub fn new(puzzle: &Puzzle, options: Options) -> Self {
        Self {
            readings: Readings::new(puzzle, options),
            disks: puzzle.disks() as u64,
            counts: [None, None],
            voice: None,
            prose_lines: 0,
            first_prose_lines: Vec::new(),
            joined: Vec::new(),
        }
    }

    #[inline(never)]
    pub fn take(&mut self, kind: &Line, line: &[u8], number: u64) -> Result<(), Error> {
        let Line::Moves(Moves { moves, indirect, .. }) = kind else {
            return self.take_other(kind, line, number);
        };
        if self.counts[1].is_some() || !matches!(self.voice, Some((voice, _)) if voice == *indirect) {
            self.admit(*indirect, Quote { text: text::excerpt_of_bytes(line), line: number })?;
        }
        moves.iter().try_for_each(|&stated| self.readings.play(stated, number))
    }

    pub fn into_report(self, numbered: bool) -> Report {
        let Self { prose_lines, first_prose_lines, .. } = self;
        let report = self.readings.into_report();
        let wrong_count = self.counts.into_iter().flatten().find(|(count, _)| *count != report.move_count);
        Report { wrong_count, prose_lines, first_prose_lines, numbered, ..report }
    }

    /// Lets in the first line with moves, and refuses a later one that does not fit.
    #[cold]
    fn admit(&mut self, indirect: bool, quote: Quote) -> Result<(), Error> {
        if let Some((_, count)) = self.counts[1].take() {
            return Err(ErrorKind::StrayNumber { text: count.text }.at(Place::Line(count.line)));
        }
        let Some((_, first)) = self.voice.take() else {
            self.voice = Some((indirect, quote));
            return Ok(());
        };
        let doubtful = if indirect { quote } else { first };
        Err(ErrorKind::MoveOrRemark { text: doubtful.text }.at(Place::Line(doubtful.line)))
    }

    #[inline(never)]
    fn take_other(&mut self, kind: &Line, line: &[u8], number: u64) -> Result<(), Error> {
        match *kind {
            Line::Opening => self.joined.push(if line.contains(&b'{') { b'{' } else { b'[' }),
            Line::Prose => self.pass_over(number),
            Line::Count(count) => {
                let (quote, after_moves) =
                    (Quote { text: text::excerpt_of_bytes(line), line: number }, self.voice.is_some());
                match self.counts[usize::from(after_moves)].replace((count, quote.clone())) {
                    None => {}
                    // The same count may be said again in words, and the input may have been echoed.
                    Some((earlier, said)) if earlier == count && said.text != quote.text => {}
                    Some((earlier, echo)) if earlier == self.disks && !after_moves => {
                        self.pass_over(echo.line)
                    }
                    Some((_, stray)) => {
                        return Err(ErrorKind::StrayNumber { text: stray.text }.at(Place::Line(stray.line)));
                    }
                }
            }
            Line::Blank | Line::Moves(_) => {}
        }
        Ok(())
    }

    fn pass_over(&mut self, line: u64) {
        self.prose_lines += 1;
        if self.first_prose_lines.len() < NAMED_PROSE_LINES {
            self.first_prose_lines.push(line);
        }
    }
}
