//! Puzzles, counts, errors and plain data on their way to and from JavaScript.

use hanoi_check::Options;
use hanoi_solver::{
    Count, Error, ErrorKind, Generator, Named, Puzzle, PuzzleText, Rules, StreamError, limits,
};
use js_sys::{BigInt, JsString};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = BigInt)]
    fn big_int_from_text(text: &str) -> BigInt;

    type Integer;

    #[wasm_bindgen(method, js_name = toString)]
    fn digits(this: &Integer, radix: u8) -> String;
}

/// An [`Error`] as plain data, for JavaScript to word. It is thrown once Rust has returned.
pub struct JsError(JsValue);

pub type JsResult<T> = Result<T, JsError>;

impl From<Error> for JsError {
    #[inline(never)]
    fn from(error: Error) -> Self {
        Self(serde_wasm_bindgen::to_value(&error).unwrap_or_else(JsValue::from))
    }
}

impl From<StreamError> for JsError {
    fn from(error: StreamError) -> Self {
        match error {
            StreamError::Input(error) => error,
            StreamError::Read(cause) | StreamError::Write(cause) => crate::streams::explain(&cause),
        }
        .into()
    }
}

impl From<JsError> for JsValue {
    fn from(error: JsError) -> Self {
        error.0
    }
}

/// Data as plain objects, with `u128` as `bigint`.
pub fn to_js<T: Tsify + Serialize>(data: &T) -> Ts<T> {
    Ts::new_unchecked(serde_wasm_bindgen::to_value(data).unwrap_or_else(JsValue::from))
}

/// A puzzle as a user stated it. Either arrangement may be in any notation.
#[derive(Deserialize, Tsify)]
pub struct StatedPuzzle {
    #[tsify(optional, type = "string")]
    start: Option<Arrangement>,
    #[tsify(optional, type = "string")]
    goal: Option<Arrangement>,
    #[tsify(optional)]
    disks: Option<u32>,
    #[tsify(optional)]
    pegs: Option<u32>,
    #[tsify(optional)]
    rules: Option<String>,
}

/// Stays in JavaScript until its length is known, because wasm memory never shrinks.
#[derive(Deserialize)]
#[serde(transparent)]
struct Arrangement(#[serde(with = "serde_wasm_bindgen::preserve")] JsString);

pub fn within_arrangement_limit(units: u32) -> Result<(), Error> {
    match units as usize > limits::ARRANGEMENT_TEXT {
        true => Err(ErrorKind::TooManyDisks { limit: limits::DISKS }.into()),
        false => Ok(()),
    }
}

pub fn read_puzzle(stated: Ts<StatedPuzzle>) -> JsResult<Puzzle> {
    Ok(read_any_puzzle(stated)?.0.ok_or(Error::from(ErrorKind::NoPuzzle))?)
}

/// The puzzle if any is stated, and the pegs and the rules that were given.
pub fn read_any_puzzle(stated: Ts<StatedPuzzle>) -> JsResult<(Option<Puzzle>, Option<usize>, Rules)> {
    let StatedPuzzle { start, goal, disks, pegs, rules } =
        serde_wasm_bindgen::from_value(stated.into()).map_err(|error| JsError(error.into()))?;
    let copy = |Arrangement(text)| within_arrangement_limit(text.length()).map(|()| String::from(text));
    let (start, goal) = (start.map(copy).transpose()?, goal.map(copy).transpose()?);
    let text = PuzzleText {
        start: start.as_deref().map(str::as_bytes),
        goal: goal.as_deref().map(str::as_bytes),
        disks: disks.map(|disks| disks as usize),
        pegs: pegs.map(|pegs| pegs as usize),
        rules: named(rules)?.unwrap_or(Rules::Classic),
    };
    let is_stated = start.is_some() || goal.is_some() || disks.is_some();
    Ok((is_stated.then(|| text.parse()).transpose()?, text.pegs, text.rules))
}

pub fn generator() -> Generator {
    Generator::new(js_sys::Math::random().to_bits())
}

pub fn list_options(peg_base: Option<String>, peg_names: Option<String>) -> Result<Options, Error> {
    Ok(Options { peg_base: named(peg_base)?, peg_names, keep_moves: false })
}

/// A choice that a view has made, and whose type is generated. Reading its name takes far less code
/// than a derived `Deserialize` does.
#[inline(never)]
pub fn chosen<T: Tsify + Named>(name: Ts<T>) -> JsResult<T> {
    Ok(T::from_name(&JsValue::from(name).as_string().unwrap_or_default())?)
}

/// A choice that a user may have named.
pub fn named<T: Named>(name: Option<String>) -> Result<Option<T>, Error> {
    name.map(|name| T::from_name(&name)).transpose()
}

/// A count inside plain data.
#[derive(Serialize)]
pub struct BigCount(#[serde(with = "serde_wasm_bindgen::preserve")] BigInt);

impl BigCount {
    pub fn new(count: &Count) -> Self {
        Self(to_big_int(count))
    }
}

/// JavaScript takes a long integer only as text, and reads hexadecimal in linear time.
pub fn to_big_int(count: &Count) -> BigInt {
    u64::try_from(count).map_or_else(|_| big_int_from_text(&format!("{count:#x}")), BigInt::from)
}

/// The caller has made sure that the bigint is not negative.
pub fn from_big_int(value: BigInt) -> Count {
    u64::try_from(JsValue::from(value)).map(Count::from).unwrap_or_else(|value| {
        Count::parse_bytes(value.unchecked_into::<Integer>().digits(16).as_bytes(), 16).unwrap_or_default()
    })
}
