//! A [`hanoi_board::Lab`] for JavaScript. It holds no JavaScript value, so the collector can free it
//! together with its element.

use fastrand::Rng;
use hanoi_board::editing::{self, Difficulty};
use hanoi_board::{Event, Mode, Point, Side, Source, recursion, why};
use hanoi_solver::check::{Verdict, Wasted};
use hanoi_solver::{Error, Move, Named, Peg, Puzzle, Route, Rules, Variant, parse_peg};
use js_sys::{Array, BigInt};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::convert::{DECIMAL, Fallible, Wordings, from_big_int, plain};
use crate::library::check_list;
use crate::painter::{Context, paint};
use crate::staged;
use crate::streams::TextSource;

/// One puzzle in use. The methods are those of the board's lab, with `goal` choosing the stage.
#[wasm_bindgen]
pub struct Lab(pub(crate) hanoi_board::Lab);

pub fn side(goal: bool) -> Side {
    if goal { Side::Goal } else { Side::Start }
}

fn source(by_user: bool) -> Source {
    if by_user { Source::User } else { Source::Script }
}

fn position(value: BigInt) -> u128 {
    from_big_int(value).try_into().unwrap_or(u128::MAX)
}

fn generator() -> Rng {
    Rng::with_seed(js_sys::Math::random().to_bits())
}

/// An [`Event`] as plain data.
#[derive(Default, Serialize)]
struct Notice {
    kind: &'static str,
    disk: usize,
    from: Option<Peg>,
    to: Option<Peg>,
    source: Option<Source>,
    reason: Option<Wordings>,
}

impl From<Event> for Notice {
    fn from(event: Event) -> Self {
        let notice =
            |kind, disk, from, to| Self { kind, disk, from: Some(from), to: Some(to), ..Self::default() };
        match event {
            Event::Moved { step, source } => {
                Self { source: Some(source), ..notice("moved", step.disk as usize, step.from, step.to) }
            }
            Event::Refused { from, to, reason } => {
                Self { reason: Some(Wordings::of(&reason)), ..notice("refused", 0, from, to) }
            }
            Event::Lifted { disk, peg } => notice("lifted", disk, peg, peg),
            Event::Placed { disk, peg } => notice("placed", disk, peg, peg),
            Event::Solved => Self { kind: "solved", ..Self::default() },
            Event::Changed => Self { kind: "changed", ..Self::default() },
        }
    }
}

/// Reading.
#[wasm_bindgen]
#[allow(missing_docs)]
impl Lab {
    /// Opens the staged puzzle.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Fallible<Lab> {
        Ok(Self(hanoi_board::Lab::new(staged::take()?)?))
    }

    pub fn status(&self) -> JsValue {
        plain(&self.0.status())
    }

    #[wasm_bindgen(js_name = takeEvents)]
    pub fn take_events(&mut self) -> JsValue {
        plain(&self.0.take_events().into_iter().map(Notice::from).collect::<Vec<_>>())
    }

    /// Up to `count` moves from a position of the history or the solution, packed with their disks.
    pub fn moves(&self, from: BigInt, count: u32) -> Vec<u32> {
        (position(from)..u128::MAX)
            .take(count as usize)
            .map_while(|at| self.0.move_at(at))
            .map(Move::packed)
            .collect()
    }

    pub fn history(&self) -> String {
        String::from_utf8_lossy(&self.0.history()).into()
    }

    pub fn save(&self) -> String {
        self.0.save()
    }

    pub fn argument(&self) -> JsValue {
        plain(&why::argument(self.0.puzzle()))
    }

    #[wasm_bindgen(js_name = callStack)]
    pub fn call_stack(&self) -> JsValue {
        plain(&recursion::call_stack(&self.0.followed()))
    }
}

/// Playing and watching.
#[wasm_bindgen]
#[allow(missing_docs)]
impl Lab {
    #[wasm_bindgen(js_name = setMode)]
    pub fn set_mode(&mut self, name: &str) -> Fallible<()> {
        self.0.set_mode(Mode::from_name(name)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = makeMove)]
    pub fn make_move(&mut self, from: &str, to: &str) -> Fallible<bool> {
        Ok(self.0.make_move(parse_peg(from)?, parse_peg(to)?, Source::Script))
    }

    pub fn undo(&mut self) {
        self.0.undo();
    }

    pub fn redo(&mut self, by_user: bool) {
        self.0.redo(source(by_user));
    }

    pub fn reset(&mut self) {
        self.0.reset();
    }

    pub fn seek(&mut self, to: BigInt) {
        self.0.seek(position(to));
    }

    #[wasm_bindgen(js_name = skipAhead)]
    pub fn skip_ahead(&mut self, moves: BigInt) {
        self.0.skip_ahead(position(moves));
    }

    #[wasm_bindgen(js_name = returnToShortestPath)]
    pub fn return_to_shortest_path(&mut self) {
        self.0.return_to_shortest_path();
    }

    pub fn hint(&mut self) -> Option<u32> {
        self.0.hint().map(Move::packed)
    }

    pub fn play(&mut self) {
        self.0.play();
    }

    pub fn pause(&mut self) {
        self.0.pause();
    }

    #[wasm_bindgen(js_name = setSpeed)]
    pub fn set_speed(&mut self, speed: f64) {
        self.0.set_speed(speed);
    }

    pub fn tick(&mut self, seconds: f64) -> bool {
        self.0.tick(seconds)
    }

    /// Takes up a saved game of the staged puzzle.
    pub fn restore(&mut self, saved: &str) -> Fallible<bool> {
        Ok(self.0.restore(&staged::take()?, saved)?)
    }

    #[wasm_bindgen(js_name = setStep)]
    pub fn set_step(&mut self, position: BigInt) -> Fallible<()> {
        Ok(self.0.set_step(&from_big_int(position))?)
    }

    #[wasm_bindgen(js_name = watchRoute)]
    pub fn watch_route(&mut self, name: &str) -> Fallible<()> {
        Ok(self.0.watch_route(Route::from_name(name)?)?)
    }

    /// Checks a list, and makes its legal moves the ones to watch.
    #[wasm_bindgen(js_name = watchList)]
    pub fn watch_list(&mut self, list: TextSource, peg_base: Option<String>) -> Fallible<JsValue> {
        #[derive(Serialize)]
        struct Checked {
            verdict: Verdict,
            wasted: Option<u128>,
            message: Wordings,
        }
        let report = check_list(self.0.puzzle(), list, peg_base, true)?;
        let wasted =
            if let Wasted::At(wasted) = report.first_wasted { Some(wasted.number.into()) } else { None };
        let checked = plain(&Checked { verdict: report.verdict, wasted, message: Wordings::of(&report) });
        self.0.watch_list(report.moves);
        Ok(checked)
    }
}

/// Changing the puzzle.
#[wasm_bindgen]
#[allow(missing_docs)]
impl Lab {
    /// Puts the staged puzzle on the board.
    pub fn load(&mut self) -> Fallible<()> {
        self.change(staged::take())
    }

    pub fn retype(&mut self, start: &str, goal: &str) -> Fallible<()> {
        self.change(editing::typed(self.0.puzzle(), start, goal))
    }

    #[wasm_bindgen(js_name = setDisks)]
    pub fn set_disks(&mut self, typed: &str) -> Fallible<()> {
        let disks = DECIMAL.parse(typed)?.try_into().unwrap_or(usize::MAX);
        self.change(editing::resized(self.0.puzzle(), disks))
    }

    #[wasm_bindgen(js_name = setVariant)]
    pub fn set_variant(&mut self, pegs: usize, rules: &str) -> Fallible<()> {
        self.change(editing::with_variant(self.0.puzzle(), Variant::new(pegs, Rules::from_name(rules)?)?))
    }

    pub fn swap(&mut self) -> Fallible<()> {
        self.change(editing::swapped(self.0.puzzle()))
    }

    pub fn randomize(&mut self) -> Fallible<()> {
        self.change(editing::random(self.0.puzzle().disks(), self.0.puzzle().variant(), &mut generator()))
    }

    pub fn challenge(&mut self, difficulty: &str) -> Fallible<()> {
        self.change(editing::challenge(
            Difficulty::from_name(difficulty)?,
            self.0.puzzle().variant(),
            &mut generator(),
        ))
    }

    pub(crate) fn change(&mut self, puzzle: Result<Puzzle, Error>) -> Fallible<()> {
        Ok(self.0.load(puzzle?)?)
    }
}

/// The two boards.
#[wasm_bindgen]
#[allow(missing_docs)]
impl Lab {
    pub fn resize(&mut self, goal: bool, width: f64, height: f64, animated: bool) {
        let stage = self.0.stage(side(goal));
        stage.set_animated(animated);
        stage.resize(Point::new(width, height));
    }

    pub fn paint(&self, goal: bool, context: &Context, palette: &Array) {
        paint(context, palette, &self.0.scene(side(goal)));
    }

    pub fn grips(&mut self, goal: bool) -> Vec<f64> {
        self.0.stage(side(goal)).grips()
    }

    pub fn mark(&mut self, height: usize) {
        self.0.stage(Side::Start).mark(height);
    }

    pub fn press(&mut self, goal: bool, x: f64, y: f64, slack: f64) {
        self.0.press(side(goal), Point::new(x, y), slack);
    }

    pub fn drag(&mut self, goal: bool, x: f64, y: f64) -> bool {
        self.0.stage(side(goal)).drag(Point::new(x, y))
    }

    pub fn release(&mut self, goal: bool) {
        self.0.release(side(goal));
    }

    pub fn tap(&mut self, goal: bool, peg: usize, y: Option<f64>) {
        self.0.tap(side(goal), Peg::from_bits(peg), y);
    }

    pub fn aim(&mut self, goal: bool, peg: usize) {
        self.0.stage(side(goal)).aim(Peg::from_bits(peg));
    }

    pub fn dig(&mut self, goal: bool, deeper: bool) {
        self.0.dig(side(goal), deeper);
    }

    #[wasm_bindgen(js_name = letGo)]
    pub fn let_go(&mut self) {
        self.0.let_go();
    }
}
