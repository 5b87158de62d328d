//! Reads a count as people type it.
//!
//! ```text
//! count  = term (("+" | "-") term)*
//! term   = number | number ("^" | "**") number | number SUPERSCRIPTS | number ("." DIGITS)? "e" number
//! number = DIGITS, which may be grouped in threes
//! ```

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
/// for typed in ["1023", "1,023", "2^10 - 1", "2**10-1", "2¹⁰ − 1", "1e3 + 23"] {
///     assert_eq!(parse_count(typed)?, 1023u32.into());
/// }
/// # Ok::<(), hanoi_solver::Error>(())
/// ```
pub fn parse_count(typed: &str) -> Result<Count, Error> {
    let plain: String = typed.chars().map(|character| text::plain(character).to_ascii_lowercase()).collect();
    read_sum(&plain.replace("**", "^").replace("e+", "e")).map_err(|refusal| match refusal {
        Refusal::NotANumber => ErrorKind::NotANumber { found: excerpt(typed) }.into(),
        Refusal::TooLong => ErrorKind::NumberTooLong { limit: limits::COUNT_DIGITS }.into(),
    })
}

fn read_sum(sum: &str) -> Result<Count, Refusal> {
    let signs = || std::iter::once("+").chain(sum.matches(['+', '-']));
    if signs().count() > MOST_TERMS {
        return Err(Refusal::NotANumber);
    }
    let (mut added, mut subtracted) = (Count::ZERO, Count::ZERO);
    for (sign, term) in signs().zip(sum.split(['+', '-'])) {
        let side = if sign == "+" { &mut added } else { &mut subtracted };
        *side += read_term(term.trim_ascii())?;
    }
    if added < subtracted {
        return Err(Refusal::NotANumber);
    }
    let count = added - subtracted;
    let fits = count.bits() <= SAFE_BITS || count < ten().pow(limits::COUNT_DIGITS as u32);
    if fits { Ok(count) } else { Err(Refusal::TooLong) }
}

fn read_term(term: &str) -> Result<Count, Refusal> {
    if let Some((base, exponent)) = term.split_once('^') {
        power(&read_number(base)?, &read_number(exponent)?)
    } else if let Some(at) = term.find(SUPERSCRIPTS) {
        let lower = |raised| SUPERSCRIPTS.into_iter().zip('0'..='9').find(|&(it, _)| it == raised);
        let exponent: Option<String> = term[at..].chars().map(|raised| Some(lower(raised)?.1)).collect();
        power(&read_number(&term[..at])?, &read_number(&exponent.ok_or(Refusal::NotANumber)?)?)
    } else if let Some((mantissa, exponent)) = term.split_once('e') {
        read_scientific(mantissa, &read_number(exponent)?)
    } else {
        read_number(term)
    }
}

/// `1.5e6` is a count, and `1.5e0` is not.
fn read_scientific(mantissa: &str, exponent: &Count) -> Result<Count, Refusal> {
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let fraction = fraction.trim_end_matches('0');
    if !is_digits(fraction) || *exponent < fraction.len().into() {
        return Err(Refusal::NotANumber);
    }
    let scale = power(&ten(), &(exponent - fraction.len()))?;
    Ok(convert(&(ungrouped(whole)? + fraction))? * scale)
}

/// Refuses a power that is plainly too long before any work is spent on it.
fn power(base: &Count, exponent: &Count) -> Result<Count, Refusal> {
    let exponent = u32::try_from(exponent).unwrap_or(u32::MAX);
    let fewest_bits = base.bits().saturating_sub(1) * u64::from(exponent);
    if fewest_bits > SAFE_BITS { Err(Refusal::TooLong) } else { Ok(base.pow(exponent)) }
}

fn read_number(number: &str) -> Result<Count, Refusal> {
    convert(&ungrouped(number)?)
}

fn ungrouped(number: &str) -> Result<String, Refusal> {
    let mut digits = String::new();
    for group in number.trim_ascii().split([',', ' ', '_', '\'']) {
        let is_well_grouped = if digits.is_empty() { !group.is_empty() } else { group.len() == 3 };
        if !is_well_grouped || !is_digits(group) {
            return Err(Refusal::NotANumber);
        }
        digits += group;
    }
    Ok(digits)
}

fn convert(digits: &str) -> Result<Count, Refusal> {
    if digits.len() > limits::COUNT_DIGITS {
        return Err(Refusal::TooLong);
    }
    digits.parse().map_err(|_| Refusal::NotANumber)
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

fn ten() -> Count {
    Count::from(10u8)
}
