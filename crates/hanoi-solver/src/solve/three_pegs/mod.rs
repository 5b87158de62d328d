//! Three pegs, under any rules.
//!
//! Larger disks that are in place never move. The largest one that is not goes to its goal either
//! directly or through the third peg, as far as those ways are open. Before each of its moves the
//! smaller disks must stand as a tower on the remaining peg. So a solution gathers them, moves the
//! largest disk once or twice with a transfer in between, and spreads them out again.

mod restricted;
mod spread;
mod word_parallel;

use std::sync::OnceLock;

use serde::Serialize;

pub(crate) use self::restricted::small_transfer_length;
use self::restricted::{TransferLengths, spread_length};
use self::spread::{Arcs, Spread};
use crate::{Arrangement, Count, Move, Named, Peg, Piece, Puzzle, Rules};

/// How the largest disk that must move gets to its goal, under the classic rules: directly (`once`),
/// through the third peg (`twice`), or whichever takes fewer moves (`shortest`).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Route {
    /// Whichever is shorter; once, on a tie.
    #[default]
    Shortest,
    /// Directly, as textbooks have it.
    Once,
    /// Through the third peg.
    Twice,
}

impl Named for Route {
    const OPTION: &'static str = "route";
    const NAMES: &'static [(&'static str, Self)] =
        &[("shortest", Self::Shortest), ("once", Self::Once), ("twice", Self::Twice)];
}

/// The moves that each [`Route`] takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RouteLengths<N = Count> {
    /// With the largest disk moving once.
    pub once: N,
    /// With the largest disk moving twice.
    pub twice: N,
}

impl<N: Ord> RouteLengths<N> {
    /// Whether the textbook's answer is too long.
    pub fn twice_is_shorter(&self) -> bool {
        self.twice < self.once
    }

    /// The distance.
    pub fn into_shortest(self) -> N {
        self.once.min(self.twice)
    }
}

/// One part of a solution's outline.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phase {
    /// What happens.
    pub kind: PhaseKind,
    /// The largest disk that takes part.
    pub disk: usize,
    /// The peg that the disks leave; for a gathering, the same as `to`.
    pub from: Peg,
    /// The peg that the disks reach; for a spreading, the same as `from`.
    pub to: Peg,
    /// The moves that it takes.
    pub length: Count,
}

/// What a phase of a solution does: the smaller disks `gather` as a tower, the largest makes a `move`,
/// the tower changes pegs in a `transfer`, or its disks `spread` to their goals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum PhaseKind {
    /// The smaller disks come together as a tower.
    Gather,
    /// The largest disk moves.
    Move,
    /// The tower of smaller disks changes pegs.
    Transfer,
    /// The tower of smaller disks goes to the goal.
    Spread,
}

/// The recipe of a three-peg solution.
#[derive(Clone, Debug)]
pub(crate) struct Path {
    rules: Rules,
    /// The first move of the largest disk.
    first: Move,
    /// Where the largest disk ends.
    last: Peg,
    gather: Count,
    /// The moves between the two of the largest disk; none if it moves once.
    between: Count,
    spread: Count,
    /// Made by the first seek that needs it.
    transfer_lengths: OnceLock<Vec<TransferLengths>>,
}

impl Path {
    /// Plans a puzzle that is not yet solved.
    pub fn new(puzzle: &Puzzle, route: Route) -> Self {
        let (start, goal, rules) = (puzzle.start(), puzzle.goal(), puzzle.variant().rules());
        let disk = puzzle.unsettled();
        let (from, last) = (start.peg_of(disk), goal.peg_of(disk));
        let twice = match route {
            Route::Once => false,
            Route::Twice => true,
            // Only the classic rules leave both ways open.
            Route::Shortest => {
                puzzle.route_lengths().map_or(!rules.allows(from, last), |it| it.twice_is_shorter())
            }
        };
        let third = from.third(last);
        let (landing, gathered_on, spread_from) =
            if twice { (third, last, from) } else { (last, third, third) };
        let length = |end: &Arrangement, peg, arcs| match rules {
            Rules::Classic => word_parallel::gather_length(end, disk - 1, peg),
            _ => spread_length(Spread::of_tower(end, disk - 1, peg, arcs)),
        };
        let between = if twice {
            length(&Arrangement::tower(disk, from), last, Arcs::forward(rules))
        } else {
            Count::ZERO
        };
        Self {
            rules,
            first: Move { disk: disk as u32, from, to: landing },
            last,
            gather: length(start, gathered_on, Arcs::backward(rules)),
            between,
            spread: length(goal, spread_from, Arcs::forward(rules)),
            transfer_lengths: OnceLock::new(),
        }
    }

    pub fn length(&self) -> Count {
        &self.gather + &self.between + &self.spread + (1 + u32::from(self.is_twice()))
    }

    pub fn state_at(&self, puzzle: &Puzzle, position: &Count) -> Arrangement {
        // A gathering is a spreading played backwards, so it is measured from its end.
        let (spread, moves) = if *position <= self.gather {
            (gathering(puzzle.start(), self.first, self.rules), &self.gather - position)
        } else {
            (after(self.first, puzzle.goal(), self.rules), position - &self.gather - 1u32)
        };
        match self.rules {
            Rules::Classic => word_parallel::state_after(spread, &moves),
            rules => {
                let levels = || TransferLengths::by_height(rules).take(self.first.disk as usize).collect();
                restricted::state_after(spread, moves, self.transfer_lengths.get_or_init(levels))
            }
        }
    }

    /// The pieces between two different arrangements on this path, last first.
    pub fn pieces(&self, from: &Arrangement, to: &Arrangement) -> Vec<Piece> {
        let direct = Move::between(from, to).expect("a path never returns to an arrangement");
        let first = if direct == (Move { to: self.last, ..self.first }) {
            self.first
        } else {
            Move { to: self.rules.first_landing(direct.from, direct.to), ..direct }
        };
        let mut stack = vec![Piece::Move(first)];
        after(first, to, self.rules).push_pieces(&mut stack);
        stack.reverse();
        let gathering_begins = stack.len();
        gathering(from, first, self.rules).push_pieces(&mut stack);
        stack[gathering_begins..].iter_mut().for_each(|piece| *piece = piece.reversed());
        stack
    }

    pub fn phases(&self) -> Vec<Phase> {
        let Move { from, to: landing, .. } = self.first;
        let disk = self.first.disk as usize;
        let smaller =
            |kind, from, to, length: &Count| Phase { kind, disk: disk - 1, from, to, length: length.clone() };
        let largest = |from, to| Phase { kind: PhaseKind::Move, disk, from, to, length: Count::ONE };
        let mut tower = from.third(landing);
        let mut phases = vec![smaller(PhaseKind::Gather, tower, tower, &self.gather), largest(from, landing)];
        if self.is_twice() {
            phases.extend([
                smaller(PhaseKind::Transfer, tower, from, &self.between),
                largest(landing, self.last),
            ]);
            tower = from;
        }
        phases.push(smaller(PhaseKind::Spread, tower, tower, &self.spread));
        phases
    }

    fn is_twice(&self) -> bool {
        self.first.to != self.last
    }
}

/// The way back to `start` from just before a move.
fn gathering(start: &Arrangement, step: Move, rules: Rules) -> Spread<'_> {
    Spread::of_tower(start, step.disk as usize - 1, step.from.third(step.to), Arcs::backward(rules))
}

/// The way on to `goal` from just after a move.
fn after(step: Move, goal: &Arrangement, rules: Rules) -> Spread<'_> {
    Spread {
        end: goal,
        disk: step.disk as usize,
        at: step.to,
        tower: step.from.third(step.to),
        arcs: Arcs::forward(rules),
    }
}
