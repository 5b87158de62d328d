//! The two boards: their sizes, their pictures, and the pointers and keys on them.

use hanoi_board::scene::{Board, Marks, Point, Role, Theme};
use hanoi_board::session::Side;
use hanoi_solver::{Peg, Puzzle};
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

use super::Session;
use crate::convert::{JsResult, chosen};
use crate::painter::paint;

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(js_name = setTheme)]
    pub fn set_theme(&mut self, colours: Vec<String>) {
        self.theme = Theme(colours);
    }

    #[wasm_bindgen(js_name = setAnimated)]
    pub fn set_animated(&mut self, animated: bool) {
        [Side::Start, Side::Goal].into_iter().for_each(|side| self.inner.board(side).set_animated(animated));
    }

    pub fn resize(&mut self, side: Ts<Side>, width: f64, height: f64) -> JsResult<()> {
        chosen(side).map(|side| self.inner.board(side).resize(Point::new(width, height)))
    }

    pub fn paint(&self, side: Ts<Side>, context: &Context, with_call: bool) -> JsResult<()> {
        chosen(side).map(|side| paint(context, &self.theme, &self.inner.scene(side, with_call)))
    }

    /// Paints an arrangement of the puzzle's disks as a still picture.
    #[wasm_bindgen(js_name = paintFigure)]
    pub fn paint_figure(&self, letters: &str, context: &Context, width: f64, height: f64) -> JsResult<()> {
        let shown = Puzzle::parse(letters, letters)?;
        let mut board = Board::new(shown.start(), self.inner.puzzle().variant(), Role::Still);
        board.resize(Point::new(width, height));
        paint(context, &self.theme, &board.scene(Marks::default()));
        Ok(())
    }

    pub fn grips(&self, side: Ts<Side>) -> JsResult<Vec<f64>> {
        chosen(side).map(|side| self.inner.grips(side))
    }

    pub fn press(&mut self, side: Ts<Side>, x: f64, y: f64, slack: f64) -> JsResult<()> {
        chosen(side).map(|side| self.inner.press(side, Point::new(x, y), slack))
    }

    pub fn drag(&mut self, side: Ts<Side>, x: f64, y: f64) -> JsResult<bool> {
        chosen(side).map(|side| self.inner.board(side).drag(Point::new(x, y)))
    }

    pub fn release(&mut self, side: Ts<Side>, x: f64, y: f64) -> JsResult<()> {
        chosen(side).map(|side| self.inner.release(side, Point::new(x, y)))
    }

    pub fn tap(&mut self, side: Ts<Side>, peg: usize) -> JsResult<()> {
        chosen(side).map(|side| self.inner.tap(side, Peg::from_bits(peg)))
    }

    pub fn aim(&mut self, side: Ts<Side>, peg: usize) -> JsResult<()> {
        chosen(side).map(|side| self.inner.board(side).aim(Peg::from_bits(peg)))
    }

    pub fn dig(&mut self, side: Ts<Side>, deeper: bool) -> JsResult<()> {
        chosen(side).map(|side| self.inner.dig(side, deeper))
    }

    #[wasm_bindgen(js_name = letGo)]
    pub fn let_go(&mut self) {
        self.inner.let_go();
    }
}
