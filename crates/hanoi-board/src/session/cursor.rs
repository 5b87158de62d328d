//! Random access to a solution, in the numbers that the board uses.

use std::rc::Rc;

use hanoi_solver::{Arrangement, Count, Error, Move, Puzzle, Solution, Stream};

/// A place on a solution. On the board every count fits in 128 bits: 3^64 needs 102.
#[derive(Clone, Debug)]
pub(crate) struct Cursor {
    /// The whole solution, shared by every place on it.
    pub solution: Rc<Solution>,
    /// The moves behind this place.
    pub at: u128,
}

/// A count of a puzzle that fits the board.
pub(crate) fn small(count: &Count) -> u128 {
    count.try_into().unwrap_or(u128::MAX)
}

impl Cursor {
    /// The beginning of a solution.
    pub fn new(solution: Solution) -> Self {
        Self { solution: Rc::new(solution), at: 0 }
    }

    pub fn shortest(puzzle: &Puzzle) -> Result<Self, Error> {
        puzzle.solve().map(Self::new)
    }

    /// A shortest way to the same goal from elsewhere.
    pub fn rerouted(&self, state: &Arrangement) -> Self {
        Self::shortest(&self.puzzle().resumed_from(state.clone()))
            .expect("the board is within the solver's limits")
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.solution.puzzle()
    }

    pub fn length(&self) -> u128 {
        small(self.solution.length())
    }

    pub fn remaining(&self) -> u128 {
        self.length() - self.at
    }

    /// The place some moves further on, or the end.
    pub fn advanced(&self, moves: u128) -> Self {
        Self { solution: self.solution.clone(), at: self.at + moves.min(self.remaining()) }
    }

    /// The place after `position` moves from the beginning, or the end.
    pub fn at(&self, position: u128) -> Self {
        Self { solution: self.solution.clone(), at: position.min(self.length()) }
    }

    pub fn state(&self) -> Arrangement {
        self.solution.state_at(&self.at.into()).expect("a cursor never passes its end")
    }

    /// Up to `count` moves from here.
    pub fn moves(&self, count: u128) -> Stream {
        self.solution
            .moves_between(&self.at.into(), &self.advanced(count).at.into())
            .expect("a cursor never passes its end")
    }

    pub fn next_move(&self) -> Option<Move> {
        (self.remaining() > 0).then(|| self.solution.move_at(&self.at.into()).ok())?
    }
}
