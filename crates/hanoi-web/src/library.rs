//! The functions behind the JavaScript library.

use std::cell::RefCell;

use hanoi_solver::check::{self, PegBase, Report};
use hanoi_solver::judge::{Judge, Output, Problem};
use hanoi_solver::{Error, Failure, Fault, Format, Move, Named, Puzzle, Route, Solution};
use js_sys::BigInt;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::convert::{BigCount, DECIMAL, Fallible, Wordings, from_big_int, language, plain, to_big_int};
use crate::staged;
use crate::streams::{ByteSink, TextSource};

thread_local! {
    /// A JavaScript solution owns its recipe as plain data. Only the one in use is kept here.
    static SOLUTION: RefCell<Option<Solution>> = const { RefCell::new(None) };
}

fn with_solution<T>(work: impl FnOnce(&Solution) -> Result<T, Error>) -> Fallible<T> {
    Ok(SOLUTION.with_borrow(|solution| work(solution.as_ref().ok_or(Fault::NoPuzzle)?))?)
}

fn route(name: Option<String>) -> Result<Route, Error> {
    name.map_or(Ok(Route::Shortest), |name| Route::from_name(&name))
}

/// The fewest moves of the staged puzzle.
#[wasm_bindgen]
pub fn distance(largest_once: bool) -> Fallible<BigInt> {
    Ok(to_big_int(&staged::take()?.distance_by(if largest_once { Route::Once } else { Route::Shortest })?))
}

/// Solves the staged puzzle and returns the length. `path` is the result of an earlier search,
/// as `writeMoves` packs it with disks, which spares repeating that.
#[wasm_bindgen]
pub fn solve(route_name: Option<String>, path: Option<Vec<u32>>) -> Fallible<BigInt> {
    let puzzle = staged::take()?;
    let solution = match path {
        Some(path) => Solution::from_moves(&puzzle, path.into_iter().map(Move::unpacked).collect()),
        None => puzzle.solve_by(route(route_name)?)?,
    };
    let length = to_big_int(solution.length());
    SOLUTION.set(Some(solution));
    Ok(length)
}

/// Whether the solution in use came from a search.
#[wasm_bindgen(js_name = wasSearched)]
pub fn was_searched() -> bool {
    SOLUTION.with_borrow(|solution| solution.as_ref().is_some_and(Solution::is_listed))
}

/// The arrangement after some moves of the solution in use.
#[wasm_bindgen(js_name = stateAt)]
pub fn state_at(position: BigInt) -> Fallible<String> {
    with_solution(|solution| Ok(solution.state_at(&from_big_int(position))?.letters()))
}

/// The move after some moves of the solution in use, packed with its disk.
#[wasm_bindgen(js_name = moveAt)]
pub fn move_at(position: BigInt) -> Fallible<u32> {
    with_solution(|solution| solution.move_at(&from_big_int(position)).map(Move::packed))
}

/// Writes part of the solution in use: as text if a format is named, and otherwise packed.
#[wasm_bindgen(js_name = writeMoves)]
pub fn write_moves(
    format: Option<String>,
    with_disks: bool,
    skip: BigInt,
    count: Option<BigInt>,
    mut sink: ByteSink,
) -> Fallible<()> {
    let packing = if with_disks { Format::PackedWithDisk } else { Format::Packed };
    let format = format.map_or(Ok(packing), |name| Format::from_name(&name))?;
    let moves = with_solution(|solution| {
        let skip = from_big_int(skip);
        let end = solution.end_of_range(&skip, count.map(from_big_int).as_ref());
        let moves = solution.moves_between(&skip, &end)?;
        sink.expect(&((end - skip) * format.bytes_per_move()))?;
        Ok(moves)
    })?;
    Ok(moves.write(format, &mut sink).map_err(Failure::Write)?)
}

/// The legal moves in the staged puzzle's start, packed with their disks.
#[wasm_bindgen(js_name = legalMoves)]
pub fn legal_moves() -> Fallible<Vec<u32>> {
    let puzzle = staged::take()?;
    Ok(puzzle.variant().legal_moves(puzzle.start()).map(Move::packed).collect())
}

/// Checks a list against the staged puzzle.
#[wasm_bindgen]
pub fn check(list: TextSource, peg_base: Option<String>, chinese: bool) -> Fallible<JsValue> {
    let report = check_list(&staged::take()?, list, peg_base, false)?;
    Ok(plain(&report.summary(language(chinese), BigCount::new)))
}

pub fn check_list(
    puzzle: &Puzzle,
    list: TextSource,
    peg_base: Option<String>,
    keep_moves: bool,
) -> Fallible<Report> {
    let peg_base = peg_base.map(|name| PegBase::from_name(&name)).transpose()?;
    Ok(check::check(puzzle, &mut list.checked()?, check::Options { peg_base, keep_moves })?)
}

fn judge_of(problem: &str, largest_once: bool) -> Result<Judge, Error> {
    Ok(Judge { problem: Problem::from_name(problem)?, largest_once, decimal: DECIMAL })
}

/// Answers a judge's input. Returns the number of cases, and a note if the textbook differs.
#[wasm_bindgen]
pub fn judge(problem: &str, largest_once: bool, input: TextSource, mut sink: ByteSink) -> Fallible<JsValue> {
    #[derive(Serialize)]
    struct Judged {
        cases: u64,
        note: Wordings,
    }
    let outcome = judge_of(problem, largest_once)?.run(&mut input.checked()?, &mut sink)?;
    Ok(plain(&Judged { cases: outcome.cases, note: Wordings::of(&outcome) }))
}

/// One case of a judge's input, counted from 1, as a start, a goal and a step.
#[wasm_bindgen(js_name = judgeCase)]
pub fn judge_case(problem: &str, input: TextSource, number: u32) -> Fallible<JsValue> {
    #[derive(Serialize)]
    struct Case {
        start: String,
        goal: String,
        step: BigCount,
    }
    let Some(scene) = judge_of(problem, false)?.scene(&mut input.checked()?, number.into())? else {
        return Err(Error::from(Fault::NoDisks).into());
    };
    hanoi_board::editing::check_fits(&scene.puzzle)?;
    let (start, goal) = (scene.puzzle.start().letters(), scene.puzzle.goal().letters());
    Ok(plain(&Case { start, goal, step: BigCount::new(&scene.position) }))
}

/// Reads a count as people type it.
#[wasm_bindgen(js_name = parseCount)]
pub fn read_count(typed: &str) -> Fallible<BigInt> {
    Ok(to_big_int(&DECIMAL.parse(typed)?))
}
