//! Counts, errors and plain data on their way to and from JavaScript.

use hanoi_solver::{Count, Decimal, Error, Explain, Failure, Language};
use js_sys::{BigInt, Reflect};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = BigInt)]
    fn big_int_from_text(text: &str) -> BigInt;

    type Integer;

    #[wasm_bindgen(method, js_name = toString)]
    fn digits(this: &Integer, radix: u8) -> String;
}

/// What a failed call throws: an `Error` in English, with both wordings as its `messages`.
pub struct Thrown(JsValue);

/// The result of an exported function.
pub type Fallible<T> = Result<T, Thrown>;

impl From<Error> for Thrown {
    #[inline(never)]
    fn from(error: Error) -> Self {
        let messages = Wordings::of(&error);
        let thrown = js_sys::Error::new(&messages.en);
        // Setting a property of a new object cannot fail.
        let _ = Reflect::set(&thrown, &"messages".into(), &plain(&messages));
        Self(thrown.into())
    }
}

impl From<Failure> for Thrown {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Input(error) => error.into(),
            // A string can always be read, and a sink refuses only at its limit.
            Failure::Read(_) | Failure::Write(_) => crate::streams::too_much_text().into(),
        }
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        thrown.0
    }
}

/// A message in both languages, so that the page can switch while it is shown.
#[derive(Serialize)]
pub struct Wordings {
    en: String,
    zh: String,
}

impl Wordings {
    pub fn of(subject: &dyn Explain) -> Self {
        Self { en: subject.explain(Language::English), zh: subject.explain(Language::Chinese) }
    }
}

/// Data as plain objects, with `None` as `null` and `u128` as `bigint`.
pub fn plain(data: &impl Serialize) -> JsValue {
    data.serialize(&serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true))
        .unwrap_or(JsValue::NULL)
}

/// A count inside plain data.
#[derive(Serialize)]
pub struct BigCount(#[serde(with = "serde_wasm_bindgen::preserve")] JsValue);

impl BigCount {
    pub fn new(count: &Count) -> Self {
        Self(to_big_int(count).into())
    }
}

pub const DECIMAL: Decimal = Decimal {
    read: |digits| from_big_int(big_int_from_text(digits)),
    write: |count| to_big_int(count).unchecked_into::<Integer>().digits(10),
};

/// JavaScript takes a long integer only as text, and reads hexadecimal in linear time.
pub fn to_big_int(count: &Count) -> BigInt {
    if let Ok(small) = u64::try_from(count) {
        return small.into();
    }
    let mut hex = Vec::with_capacity(2 + 8 * count.iter_u32_digits().len());
    hex.extend_from_slice(b"0x");
    for word in count.iter_u32_digits().rev() {
        // Gives each nibble a byte, and then skips from "9" to "a" where one is above 9.
        let mut nibbles = u64::from(word);
        nibbles = (nibbles | nibbles << 16) & 0x0000_ffff_0000_ffff;
        nibbles = (nibbles | nibbles << 8) & 0x00ff_00ff_00ff_00ff;
        nibbles = (nibbles | nibbles << 4) & 0x0f0f_0f0f_0f0f_0f0f;
        let letters = (nibbles + 0x0606_0606_0606_0606) >> 4 & 0x0101_0101_0101_0101;
        hex.extend_from_slice(&(nibbles + 0x3030_3030_3030_3030 + 39 * letters).to_be_bytes());
    }
    big_int_from_text(str::from_utf8(&hex).unwrap_or_default())
}

/// The caller has made sure that the bigint is not negative.
pub fn from_big_int(value: BigInt) -> Count {
    u64::try_from(JsValue::from(value)).map(Count::from).unwrap_or_else(|value| {
        let word = |hex: &[u8]| {
            hex.iter().fold(0, |word, &digit| word << 4 | char::from(digit).to_digit(16).unwrap_or(0))
        };
        Count::new(value.unchecked_into::<Integer>().digits(16).as_bytes().rchunks(8).map(word).collect())
    })
}

pub fn language(chinese: bool) -> Language {
    if chinese { Language::Chinese } else { Language::English }
}
