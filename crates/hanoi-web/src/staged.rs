//! The puzzle that the next call is about.
//!
//! wasm-bindgen copies a string a character at a time, and its objects are freed only between
//! tasks. So JavaScript writes the two arrangements into a kept buffer, stages them as a puzzle,
//! and then calls whatever needs one.

use std::cell::RefCell;

use hanoi_solver::{Error, Fault, Named, Puzzle, PuzzleText, Rules, limits};
use wasm_bindgen::prelude::*;

use crate::convert::Fallible;

thread_local! {
    static TEXT: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static PUZZLE: RefCell<Option<Puzzle>> = const { RefCell::new(None) };
}

/// Makes room for two texts, one after the other, and returns the address. Each gets three bytes
/// for each UTF-16 unit, which is the most that one can take.
#[wasm_bindgen(js_name = reserveTexts)]
pub fn reserve_texts(units: usize) -> Fallible<usize> {
    if units > limits::ARRANGEMENT_TEXT {
        return Err(Error::from(Fault::TooManyDisks { limit: limits::DISKS }).into());
    }
    TEXT.set(vec![0; 2 * 3 * units]);
    Ok(TEXT.with_borrow_mut(|text| text.as_mut_ptr() as usize))
}

/// Reads the puzzle in the buffer. −1 marks a missing text or option.
#[wasm_bindgen]
pub fn stage(
    start_bytes: i32,
    goal_bytes: i32,
    disks: i32,
    pegs: i32,
    rules: Option<String>,
) -> Fallible<()> {
    let rules = rules.map_or(Ok(Rules::Classic), |name| Rules::from_name(&name))?;
    let options = PuzzleText { disks: given(disks), pegs: given(pegs), rules, ..PuzzleText::default() };
    PUZZLE.set(Some(parse(start_bytes, goal_bytes, options)?));
    Ok(())
}

/// The distance of the puzzle in the buffer, or 0 unless it is small, classic and without a fault.
/// Staging a puzzle and returning an object would take longer than finding this.
#[wasm_bindgen(js_name = smallDistance)]
pub fn small_distance(start_bytes: i32, goal_bytes: i32) -> u64 {
    parse(start_bytes, goal_bytes, PuzzleText::default())
        .ok()
        .and_then(|puzzle| puzzle.small_distance())
        .unwrap_or(0)
}

fn given(number: i32) -> Option<usize> {
    number.try_into().ok()
}

fn parse(start_bytes: i32, goal_bytes: i32, options: PuzzleText) -> Result<Puzzle, Error> {
    TEXT.with_borrow(|text| {
        let (start, goal) = text.split_at(text.len() / 2);
        let (start, goal) =
            (given(start_bytes).map(|bytes| &start[..bytes]), given(goal_bytes).map(|bytes| &goal[..bytes]));
        PuzzleText { start, goal, ..options }.parse()
    })
}

/// Takes the puzzle that was staged last.
pub fn take() -> Result<Puzzle, Error> {
    PUZZLE.take().ok_or_else(|| Fault::NoPuzzle.into())
}
