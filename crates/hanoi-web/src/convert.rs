//! Counts, errors and plain data on their way to and from JavaScript.

use hanoi_solver::{Count, Error, Explain, Failure, Language};
use js_sys::{BigInt, Reflect};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = BigInt)]
    fn big_int_from_text(text: &str) -> JsValue;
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
        Self(to_big_int(count))
    }
}

pub fn to_big_int(count: &Count) -> JsValue {
    match u64::try_from(count) {
        Ok(small) => small.into(),
        Err(_) => big_int_from_text(&["0x", &count.to_str_radix(16)].concat()),
    }
}

/// The caller has made sure that the bigint is not negative.
pub fn from_big_int(value: BigInt) -> Count {
    u64::try_from(JsValue::from(value)).map(Count::from).unwrap_or_else(|value| {
        let hex = value.unchecked_into::<BigInt>().to_string(16).map(String::from).unwrap_or_default();
        Count::parse_bytes(hex.as_bytes(), 16).unwrap_or_default()
    })
}

pub fn language(chinese: bool) -> Language {
    if chinese { Language::Chinese } else { Language::English }
}
