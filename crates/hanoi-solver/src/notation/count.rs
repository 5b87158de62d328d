//! Reads a count as people type it.
//!
//! ```text
//! count  = term (("+" | "-") term)*
//! term   = number | number ("^" | "**") number | number SUPERSCRIPTS
//! number = DIGITS, which may be grouped in threes
//! ```

use std::ops::RangeInclusive;

use crate::{Count, Error, ErrorKind, excerpt, limits, text};

/// Each term may take a long multiplication, so their number is bounded too.
const MOST_TERMS: usize = 8;

/// Every number of at most this many bits is within [`limits::COUNT_DIGITS`], and none with two more.
const SAFE_BITS: u64 = limits::DISKS as u64;

const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

enum Refusal {
    NotANumber,
    TooLong,
}

/// Reads a count in digits, which may be grouped as the page shows them, or as a sum of powers.
///
/// ```
/// use hanoi_solver::parse_count;
///
/// for typed in ["1023", "1,023", "2^10 - 1", "2**10-1", "2¹⁰ − 1"] {
///     assert_eq!(parse_count(typed)?, 1023u32.into());
/// }
/// # Ok::<(), hanoi_solver::Error>(())
/// ```
pub fn parse_count(typed: &str) -> Result<Count, Error> {
    read_sum(&plain_symbols(typed)).map_err(|refusal| match refusal {
        Refusal::NotANumber => ErrorKind::NotANumber { found: excerpt(typed) }.into(),
        Refusal::TooLong => ErrorKind::NumberTooLong { limit: limits::COUNT_DIGITS }.into(),
    })
}

/// Reads a range of lengths, `20..24` or `20-24`, or a single one.
pub fn parse_lengths(typed: &str) -> Result<RangeInclusive<u32>, Error> {
    let symbols = plain_symbols(typed);
    let is_link = |symbol: &u8| matches!(symbol, b'.' | b'-' | b'~');
    let (begin, end) = (symbols.iter().position(is_link), symbols.iter().rposition(is_link));
    let number = |digits| Some(u32::try_from(&read_number(digits).ok()?).unwrap_or(u32::MAX));
    let (low, high) = match begin.zip(end) {
        None => (&symbols[..], &symbols[..]),
        Some((begin, end)) if matches!(&symbols[begin..=end], b".." | b"..." | b"-" | b"~") => {
            (&symbols[..begin], &symbols[end + 1..])
        }
        Some(_) => Default::default(),
    };
    let lengths = number(low).zip(number(high)).filter(|(low, high)| low <= high);
    lengths
        .map(|(low, high)| low..=high)
        .ok_or_else(|| ErrorKind::BadLengths { found: excerpt(typed) }.into())
}

/// The text in ASCII, with every power written with `^`.
fn plain_symbols(typed: &str) -> Vec<u8> {
    let (mut symbols, mut was_raised) = (Vec::new(), false);
    for character in typed.chars() {
        let raised = SUPERSCRIPTS.iter().position(|&superscript| superscript == character);
        match (raised, symbols.last_mut(), u8::try_from(text::plain(character)).unwrap_or(b'?')) {
            (Some(digit), ..) => {
                symbols.extend((!was_raised).then_some(b'^'));
                symbols.push(b'0' + digit as u8);
            }
            (None, _, b'0'..=b'9') if was_raised => symbols.push(b'?'),
            (None, Some(last @ b'*'), b'*') => *last = b'^',
            (None, _, symbol) => symbols.push(symbol),
        }
        was_raised = raised.is_some();
    }
    symbols
}

fn read_sum(sum: &[u8]) -> Result<Count, Refusal> {
    let is_sign = |symbol: &u8| matches!(symbol, b'+' | b'-');
    let mut signs = sum.iter().copied().filter(is_sign);
    if signs.clone().count() >= MOST_TERMS {
        return Err(Refusal::NotANumber);
    }
    let (mut added, mut subtracted, mut sign) = (Count::ZERO, Count::ZERO, b'+');
    for term in sum.split(is_sign) {
        *(if sign == b'+' { &mut added } else { &mut subtracted }) += &read_term(term)?;
        sign = signs.next().unwrap_or(sign);
    }
    if added < subtracted {
        return Err(Refusal::NotANumber);
    }
    added -= &subtracted;
    let fits = added.bits() <= SAFE_BITS || added < Count::from(10u8).pow(limits::COUNT_DIGITS as u32);
    if fits { Ok(added) } else { Err(Refusal::TooLong) }
}

fn read_term(term: &[u8]) -> Result<Count, Refusal> {
    match term.iter().position(|&symbol| symbol == b'^') {
        Some(at) => power(&read_number(&term[..at])?, &read_number(&term[at + 1..])?),
        None => read_number(term),
    }
}

/// Refuses a power that is plainly too long before any work is spent on it.
fn power(base: &Count, exponent: &Count) -> Result<Count, Refusal> {
    let exponent = u32::try_from(exponent).unwrap_or(u32::MAX);
    let fewest_bits = base.bits().saturating_sub(1) * u64::from(exponent);
    if fewest_bits > SAFE_BITS { Err(Refusal::TooLong) } else { Ok(base.pow(exponent)) }
}

fn read_number(number: &[u8]) -> Result<Count, Refusal> {
    let mut digits = Vec::new();
    for group in number.trim_ascii().split(|symbol| b", _'".contains(symbol)) {
        let is_well_grouped = if digits.is_empty() { !group.is_empty() } else { group.len() == 3 };
        if !is_well_grouped || !group.iter().all(u8::is_ascii_digit) {
            return Err(Refusal::NotANumber);
        }
        digits.extend_from_slice(group);
    }
    if digits.len() > limits::COUNT_DIGITS {
        return Err(Refusal::TooLong);
    }
    Count::parse_bytes(&digits, 10).ok_or(Refusal::NotANumber)
}
