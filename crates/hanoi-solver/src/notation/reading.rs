//! Reads an arrangement in letters, in numbers or as stacks.

use wide::u8x16;

use super::heading::{self, Content};
use super::stacks::read_stacks;
use crate::model::{Planes, low_bits};
use crate::{Arrangement, Error, ErrorKind, Peg, limits, text};

/// How an arrangement was written. Some readings depend on the other arrangement of the puzzle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    Letters,
    Numbers,
    Stacks { four: bool },
}

pub(crate) struct Reading {
    pub arrangement: Arrangement,
    pub form: Form,
}

impl Reading {
    /// Whether the text calls for a fourth peg. The number 4 does not: it is too often a disk.
    pub fn implies_four_pegs(&self) -> bool {
        match self.form {
            Form::Letters => self.arrangement.uses_peg_d(),
            Form::Numbers => false,
            Form::Stacks { four } => four,
        }
    }

    /// Refuses what is wrong only in view of the whole puzzle.
    #[inline]
    pub fn confirm(&self, pegs: usize, both_in_numbers: bool) -> Result<(), Error> {
        let Self { arrangement, form } = self;
        let disks = arrangement.disks();
        if *form == Form::Numbers
            && !both_in_numbers
            && arrangement.pegs().map(Peg::index).eq((0..disks).rev())
        {
            return Err(ErrorKind::DescendingRun { run: "4 3 2 1"[8 - 2 * disks..].to_owned() }.into());
        }
        if pegs == 3 && arrangement.uses_peg_d() {
            let disk = arrangement.top_of(Peg::D).unwrap_or_default();
            return Err(ErrorKind::PegOfDisk {
                disk,
                found: if *form == Form::Numbers { '4' } else { 'D' },
                pegs,
            }
            .into());
        }
        Ok(())
    }
}

/// Reads one peg: a letter, or a number counted from 1.
pub fn parse_peg(typed: &str) -> Result<Peg, Error> {
    match typed.trim_ascii().as_bytes() {
        [name @ (b'A'..=b'D' | b'a'..=b'd' | b'1'..=b'4')] => Ok(Peg::from_bits(usize::from(name & 7) - 1)),
        _ => Err(ErrorKind::UnknownPeg { found: text::excerpt(typed), first: 'A', last: 'D' }.into()),
    }
}

/// Reads an arrangement. `pegs` is the number of pegs, where the user gave it.
#[inline]
pub(crate) fn read(typed: &[u8], pegs: Option<usize>) -> Result<Reading, Error> {
    match read_bare_letters(typed) {
        Some(arrangement) => Ok(Reading { arrangement, form: Form::Letters }),
        None => read_any(typed, pegs),
    }
}

/// What the product itself writes, 16 letters a step.
#[inline]
fn read_bare_letters(typed: &[u8]) -> Option<Arrangement> {
    let letters = typed.trim_ascii_end();
    if letters.is_empty() || letters.len() > limits::DISKS {
        return None;
    }
    let mut arrangement = Arrangement::default();
    for letters in letters.chunks(64) {
        let (mut word, mut valid) = (Planes::default(), 0);
        for (at, part) in letters.chunks(16).enumerate() {
            let indices = (text::lanes(part) | u8x16::splat(0x20)) - u8x16::splat(b'a');
            valid |= u64::from((indices & u8x16::splat(!3)).simd_eq(u8x16::ZERO).to_bitmask()) << (at * 16);
            word.insert_lanes(indices, at * 16);
        }
        if valid != low_bits(letters.len()) {
            return None;
        }
        arrangement.push_word(word, letters.len());
    }
    Some(arrangement)
}

fn read_any(typed: &[u8], pegs: Option<usize>) -> Result<Reading, Error> {
    if typed.len() > limits::ARRANGEMENT_TEXT {
        return Err(ErrorKind::TooManyDisks { limit: limits::DISKS }.into());
    }
    let typed = String::from_utf8_lossy(typed);
    let Cleaned { symbols, first_letter, first_digit } = clean(&typed)?;
    let count = |wanted: u8| symbols.iter().filter(|&&symbol| symbol == wanted).count();
    if count(b'[') != count(b']') {
        return Err(ErrorKind::Brackets.into());
    }
    let in_stacks = count(b'|') > 0 || count(b'[') > 1;
    match (first_letter, first_digit) {
        (None, None) => Err(ErrorKind::NoDisks.into()),
        (Some(letter), Some(digit)) => {
            Err(unexpected(&typed, if in_stacks { letter } else { letter.max(digit) }))
        }
        (Some(letter), None) if in_stacks => Err(unexpected(&typed, letter)),
        (Some(_), None) => read_pegs(&symbols, Form::Letters, pegs),
        (None, Some(_)) if in_stacks => read_stacks(&symbols, pegs),
        (None, Some(_)) => read_pegs(&symbols, Form::Numbers, pegs),
    }
}

/// Text reduced to capitals, digits, `[`, `]`, `|` and spaces.
struct Cleaned {
    symbols: Vec<u8>,
    /// Positions in the original text, in characters from 0.
    first_letter: Option<usize>,
    first_digit: Option<usize>,
}

fn clean(typed: &str) -> Result<Cleaned, Error> {
    let mut cleaned = Cleaned { symbols: Vec::new(), first_letter: None, first_digit: None };
    let heading = typed[..heading::length(typed, Content::Arrangement)].chars().count();
    for (position, character) in typed.chars().enumerate().skip(heading) {
        let symbol = match text::plain(character) {
            letter @ ('A'..='Z' | 'a'..='z') => {
                cleaned.first_letter.get_or_insert(position);
                letter.to_ascii_uppercase() as u8
            }
            digit @ '0'..='9' => {
                cleaned.first_digit.get_or_insert(position);
                digit as u8
            }
            '[' | '(' | '{' => b'[',
            ']' | ')' | '}' => b']',
            '|' => b'|',
            ' ' | '\t' | '\r' | '\n' | ',' | ';' | '"' | '\'' | '`' => b' ',
            other if text::is_binary(other) => return Err(ErrorKind::Binary.into()),
            _ => return Err(unexpected(typed, position)),
        };
        cleaned.symbols.push(symbol);
    }
    Ok(cleaned)
}

fn unexpected(typed: &str, position: usize) -> Error {
    ErrorKind::Unexpected { found: typed.chars().nth(position).unwrap_or(' '), position: position + 1 }.into()
}

/// The letters form and the numbers form: a symbol for each disk.
fn read_pegs(symbols: &[u8], form: Form, pegs: Option<usize>) -> Result<Reading, Error> {
    let names: Vec<u8> = symbols.iter().copied().filter(u8::is_ascii_alphanumeric).collect();
    let first = if form == Form::Numbers { b'1' } else { b'A' };
    if let (Form::Numbers, [digit]) = (form, &names[..]) {
        return Err(ErrorKind::LoneDigit { digit: usize::from(digit - b'0') }.into());
    }
    if let Some(at) = names.iter().position(|name| name.wrapping_sub(first) > 3) {
        return Err(
            ErrorKind::PegOfDisk { disk: at + 1, found: names[at].into(), pegs: pegs.unwrap_or(3) }.into()
        );
    }
    Ok(Reading {
        arrangement: names.iter().map(|name| Peg::from_bits(usize::from(name - first))).collect(),
        form,
    })
}
