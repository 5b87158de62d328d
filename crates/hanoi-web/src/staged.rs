//! The puzzle that the next call is about.
//!
//! wasm-bindgen copies a string a character at a time, and its objects are freed only between
//! tasks. So JavaScript writes the two arrangements into a kept buffer, stages them as a puzzle,
//! and then calls whatever needs one.

use std::cell::RefCell;

use hanoi_solver::{Error, Fault, Named, Puzzle, PuzzleText, Rules};
use wasm_bindgen::prelude::*;

use crate::convert::Fallible;
use crate::streams::within_limit;

thread_local! {
    static TEXT: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static PUZZLE: RefCell<Option<Puzzle>> = const { RefCell::new(None) };
}

/// Makes the buffer hold some bytes, and returns its address.
#[wasm_bindgen(js_name = reserveText)]
pub fn reserve_text(bytes: f64) -> Fallible<usize> {
    let bytes = within_limit(bytes as usize)?;
    TEXT.set(vec![0; bytes]);
    Ok(TEXT.with_borrow_mut(|text| text.as_mut_ptr() as usize))
}

/// Reads a puzzle. The start and the goal follow each other in the buffer; −1 marks a missing
/// length or option.
#[wasm_bindgen]
pub fn stage(
    start_bytes: i32,
    goal_bytes: i32,
    disks: i32,
    pegs: i32,
    rules: Option<String>,
) -> Fallible<()> {
    let given = |number: i32| usize::try_from(number).ok();
    let rules = rules.map_or(Ok(Rules::Classic), |name| Rules::from_name(&name))?;
    let puzzle = TEXT.with_borrow(|text| {
        let (start, rest) = text.split_at(given(start_bytes).unwrap_or(0));
        let (start, goal) =
            (given(start_bytes).and(Some(start)), given(goal_bytes).map(|bytes| &rest[..bytes]));
        PuzzleText { start, goal, disks: given(disks), pegs: given(pegs), rules }.parse()
    })?;
    PUZZLE.set(Some(puzzle));
    Ok(())
}

/// Takes the puzzle that was staged last.
pub fn take() -> Result<Puzzle, Error> {
    PUZZLE.take().ok_or_else(|| Fault::NoPuzzle.into())
}
