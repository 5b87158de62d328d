//! The call stack of the textbook recursion at any move, computed from the move's number.
//!
//! ```text
//! solve:             gather(n−1, spare); disk n; [move(n−1); disk n;] spread(n−1, spare)
//! move(n, from, to): move(n−1, from, spare); disk n; move(n−1, spare, to)
//! gather(n, to):     gather(n−1, spare); disk n; move(n−1, spare, to)
//! spread(n, from):   move(n−1, from, spare); disk n; spread(n−1, spare)
//! ```
//!
//! Where disk `n` is already in place, `gather` and `spread` only call themselves.

use hanoi_solver::{Move, Peg, Puzzle, Stage, StageKind, Variant};
use serde::Serialize;

use crate::Way;
use crate::way::small;
use crate::why::is_tower;

/// A procedure of the recursion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Procedure {
    /// The whole puzzle, with the largest disk moving once.
    Once,
    /// The whole puzzle, with the largest disk moving twice.
    Twice,
    /// A tower from peg to peg.
    Move,
    /// The start's disks onto one peg.
    Gather,
    /// A tower out to the goal's pegs.
    Spread,
}

/// A call that has not yet returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    /// What was called.
    pub procedure: Procedure,
    /// Its `n`: it moves this many of the smallest disks.
    pub height: usize,
    /// Where its largest disk begins.
    pub from: Peg,
    /// Where its largest disk ends.
    pub to: Peg,
    /// The running statement, from 1; 0 is the call that skips a disk in place.
    pub statement: usize,
    /// The moves until that statement is done.
    pub left_in_statement: u128,
    /// The moves until the call returns.
    pub left_in_call: u128,
}

/// A statement: a call, or else the move of one disk. One in each body may have an open length.
struct Statement {
    call: Option<Call>,
    length: Option<u128>,
}

#[derive(Clone, Copy)]
struct Call {
    procedure: Procedure,
    height: usize,
    from: Peg,
    to: Peg,
}

/// The stack, outermost first, just before the next move of a way; empty at its end. There is none
/// unless the puzzle has three pegs and the classic rules.
pub fn call_stack(way: &Way) -> Option<Vec<Frame>> {
    let (puzzle, stages) = (way.solution.puzzle(), way.solution.stages());
    (puzzle.variant() == Variant::CLASSIC).then_some(())?;
    let mut frames = Vec::new();
    let mut next = Move::between(puzzle.start(), puzzle.goal()).filter(|_| way.remaining() > 0).map(
        |Move { disk, from, to }| {
            let procedure = match stages.len() {
                5 => Procedure::Twice,
                _ if is_tower(puzzle) => Procedure::Move,
                _ => Procedure::Once,
            };
            Call { procedure, height: disk as usize, from, to }
        },
    );
    // Both count within the call at hand.
    let (mut position, mut length) = (way.at, way.length());
    while let Some(call @ Call { procedure, height, from, to }) = next {
        let body = body(call, puzzle, &stages);
        let open_length = length - body.iter().filter_map(|statement| statement.length).sum::<u128>();
        let left_in_call = length - position;
        for (index, statement) in body.iter().enumerate() {
            length = statement.length.unwrap_or(open_length);
            if position < length {
                let (left_in_statement, number) = (length - position, index + usize::from(body.len() > 1));
                frames.push(Frame {
                    procedure,
                    height,
                    from,
                    to,
                    statement: number,
                    left_in_statement,
                    left_in_call,
                });
                next = statement.call;
                break;
            }
            position -= length;
        }
    }
    Some(frames)
}

fn body(Call { procedure, height, from, to }: Call, puzzle: &Puzzle, stages: &[Stage]) -> Vec<Statement> {
    let (rest, spare) = (height - 1, from.third(to));
    let call = |procedure, from, to, length| Statement {
        call: Some(Call { procedure, height: rest, from, to }),
        length,
    };
    let disk = || Statement { call: None, length: Some(1) };
    let transfer = |from, to| call(Procedure::Move, from, to, Some((1 << rest) - 1));
    let gather = |to, length| call(Procedure::Gather, puzzle.start().peg_of(rest.max(1)), to, length);
    let spread = |from, length| call(Procedure::Spread, from, puzzle.goal().peg_of(rest.max(1)), length);
    let of_stage = |stage: &Stage| match stage.kind {
        StageKind::Gather => gather(stage.to, Some(small(&stage.length))),
        StageKind::Move => disk(),
        StageKind::Transfer => transfer(stage.from, stage.to),
        StageKind::Spread => spread(stage.from, None),
    };
    match procedure {
        Procedure::Once | Procedure::Twice => stages.iter().map(of_stage).collect(),
        Procedure::Move => vec![transfer(from, spare), disk(), transfer(spare, to)],
        Procedure::Gather if from == to => vec![gather(to, None)],
        Procedure::Gather => vec![gather(spare, None), disk(), transfer(spare, to)],
        Procedure::Spread if from == to => vec![spread(from, None)],
        Procedure::Spread => vec![transfer(from, spare), disk(), spread(spare, None)],
    }
}
