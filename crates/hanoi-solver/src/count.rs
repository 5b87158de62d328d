use crate::{Error, Fault, limits, text};

/// A number of moves. A million disks need a million bits.
pub type Count = num_bigint::BigUint;

/// Reads a decimal count, which may be grouped in threes as the page shows it: `1,023`.
pub fn parse_count(typed: &str) -> Result<Count, Error> {
    let plain: Vec<u8> =
        typed.chars().map(text::plain).map(|c| if c.is_ascii() { c as u8 } else { b'?' }).collect();
    let mut digits = Vec::new();
    let groups = || plain.trim_ascii().split(|byte| b", _'".contains(byte));
    for (index, group) in groups().enumerate() {
        let well_grouped = if index == 0 { !group.is_empty() } else { group.len() == 3 };
        if !well_grouped || !group.iter().all(u8::is_ascii_digit) {
            return Err(Fault::NotANumber(text::excerpt(typed.as_bytes())).into());
        }
        digits.extend(group.iter().map(|digit| digit - b'0'));
    }
    from_digits(&digits)
}

/// A count from the values of its decimal digits.
pub(crate) fn from_digits(digits: &[u8]) -> Result<Count, Error> {
    if digits.len() > limits::COUNT_DIGITS {
        return Err(Fault::NumberTooLong.into());
    }
    Ok(Count::from_radix_be(digits, 10).unwrap_or_default())
}

/// Appends a count in decimal.
pub(crate) fn write_count(count: &Count, out: &mut Vec<u8>) {
    match u64::try_from(count) {
        Ok(small) => write_number(small, out),
        Err(_) => out.extend_from_slice(count.to_str_radix(10).as_bytes()),
    }
}

/// Appends a number in decimal.
#[inline]
pub(crate) fn write_number(number: u64, out: &mut Vec<u8>) {
    out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
}

/// A count for a sentence. The decimal digits of a huge one would take long and tell nothing.
pub(crate) fn abridged(count: &Count) -> String {
    match count.bits() {
        ..=256 => count.to_str_radix(10),
        bits => format!("≥ 2^{}", bits - 1),
    }
}
