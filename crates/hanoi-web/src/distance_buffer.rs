//! The one fast path: `distance` of two strings, with no options.
//!
//! Passing a value, or a string a character at a time, takes longer than the solver does. So
//! JavaScript writes both texts straight into this buffer.

use hanoi_solver::{Error, Puzzle, PuzzleText};
use js_sys::BigInt;
use wasm_bindgen::prelude::*;

use crate::convert::{JsResult, to_big_int, within_arrangement_limit};

/// The start's text in the first half, and the goal's in the second.
#[wasm_bindgen]
pub struct DistanceBuffer(Vec<u8>);

#[wasm_bindgen]
impl DistanceBuffer {
    /// Makes room for two texts of this many UTF-16 units. One takes at most three bytes.
    #[wasm_bindgen(constructor)]
    pub fn new(units: u32) -> JsResult<DistanceBuffer> {
        within_arrangement_limit(units)?;
        Ok(Self(vec![0; 2 * 3 * units as usize]))
    }

    pub fn address(&mut self) -> *mut u8 {
        self.0.as_mut_ptr()
    }

    /// The distance without a big integer; 0 unless the pair is small, classic and well formed.
    #[wasm_bindgen(js_name = smallDistance)]
    pub fn small_distance(&self, start_bytes: usize, goal_bytes: usize) -> u64 {
        self.parse(start_bytes, goal_bytes).ok().and_then(|puzzle| puzzle.small_distance()).unwrap_or(0)
    }

    pub fn distance(&self, start_bytes: usize, goal_bytes: usize) -> JsResult<BigInt> {
        Ok(to_big_int(&self.parse(start_bytes, goal_bytes)?.distance()?))
    }

    fn parse(&self, start_bytes: usize, goal_bytes: usize) -> Result<Puzzle, Error> {
        let (start, goal) = self.0.split_at(self.0.len() / 2);
        let (start, goal) = (Some(&start[..start_bytes]), Some(&goal[..goal_bytes]));
        PuzzleText { start, goal, ..PuzzleText::default() }.parse()
    }
}
