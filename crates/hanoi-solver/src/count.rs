use crate::{Error, Fault, limits, text};

/// A number of moves. A million disks need a million bits.
pub type Count = num_bigint::BigUint;

/// Converts counts to and from decimal digits.
///
/// That takes long multiplication and division, which nothing else here needs. JavaScript has
/// both built in, so the wasm brings its own converter and leaves them out.
#[derive(Clone, Copy, Debug)]
pub struct Decimal {
    /// Is given nothing but ASCII digits.
    pub read: fn(&str) -> Count,
    /// Must give nothing but ASCII digits.
    pub write: fn(&Count) -> String,
}

impl Decimal {
    /// The conversions of [`Count`] itself.
    pub const NATIVE: Self =
        Self { read: |digits| digits.parse().unwrap_or_default(), write: Count::to_string };

    /// Reads a count as people type it. It may be grouped in threes, as the page shows it: `1,023`.
    pub fn parse(self, typed: &str) -> Result<Count, Error> {
        let plain: Vec<u8> =
            typed.chars().map(|character| u8::try_from(text::plain(character)).unwrap_or(b'?')).collect();
        let mut digits = String::new();
        for group in plain.trim_ascii().split(|byte| b", _'".contains(byte)) {
            let well_grouped = if digits.is_empty() { !group.is_empty() } else { group.len() == 3 };
            if !well_grouped || !group.iter().all(u8::is_ascii_digit) {
                return Err(Fault::NotANumber(text::excerpt(typed.as_bytes())).into());
            }
            group.iter().for_each(|&digit| digits.push(digit.into()));
        }
        self.read_within_limit(&digits)
    }

    pub(crate) fn read_within_limit(self, digits: &str) -> Result<Count, Error> {
        if digits.len() > limits::COUNT_DIGITS {
            Err(Fault::NumberTooLong.into())
        } else {
            Ok((self.read)(digits))
        }
    }

    pub(crate) fn append(self, count: &Count, out: &mut Vec<u8>) {
        out.extend_from_slice((self.write)(count).as_bytes());
    }
}

/// Appends a number in decimal.
#[inline]
pub(crate) fn write_number(number: u64, out: &mut Vec<u8>) {
    out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
}

/// A count for a sentence. The digits of a huge one would take long and tell nothing.
pub(crate) fn abridged(count: &Count) -> String {
    u128::try_from(count).map_or_else(|_| format!("≥ 2^{}", count.bits() - 1), |small| small.to_string())
}
