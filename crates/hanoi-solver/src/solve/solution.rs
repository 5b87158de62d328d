use super::four_pegs::{self, frame_stewart};
use super::stored_moves::StoredMoves;
use super::three_pegs::Path;
use crate::{
    Arrangement, Count, Error, ErrorKind, Move, Phase, Piece, Puzzle, Route, Stream, Transfer, Variant,
    limits,
};

/// A way from a start to a goal: a small recipe with a length, random access and a stream.
///
/// One type serves every variant, so that nothing above it depends on pegs or rules.
#[derive(Clone, Debug)]
pub struct Solution {
    puzzle: Puzzle,
    length: Count,
    recipe: Recipe,
}

#[derive(Clone, Debug)]
enum Recipe {
    ThreePegs(Path),
    FrameStewart(Transfer),
    Stored(StoredMoves),
}

impl Puzzle {
    /// A shortest solution. Fails only past the limits for four pegs.
    pub fn solve(&self) -> Result<Solution, Error> {
        self.solve_by(Route::Shortest)
    }

    /// The shortest solution in which the largest disk takes the given route.
    pub fn solve_by(&self, route: Route) -> Result<Solution, Error> {
        if route != Route::Shortest && self.variant() != Variant::CLASSIC {
            return Err(ErrorKind::RouteNeedsClassic.into());
        }
        let unsettled = self.unsettled();
        let solution = |length, recipe| Ok(Solution { puzzle: self.clone(), length, recipe });
        if unsettled == 0 {
            return Ok(Solution::from_moves(self, Vec::new()));
        }
        if !self.variant().has_four_pegs() {
            let path = Path::new(self, route);
            return solution(path.length(), Recipe::ThreePegs(path));
        }
        match (self.start().tower_peg(unsettled), self.goal().tower_peg(unsettled)) {
            (Some(_), Some(_)) if unsettled > limits::FOUR_PEG_TOWER => {
                Err(ErrorKind::TooManyDisks { limit: limits::FOUR_PEG_TOWER }.into())
            }
            (Some(from), Some(to)) => {
                let transfer = frame_stewart::transfer(unsettled, from, to);
                solution(frame_stewart::length(transfer), Recipe::FrameStewart(transfer))
            }
            _ if unsettled > limits::FOUR_PEG_SEARCH => Err(ErrorKind::TooManyForSearch {
                unsettled,
                limit: limits::FOUR_PEG_SEARCH,
                tower_limit: limits::FOUR_PEG_TOWER,
            }
            .into()),
            _ => Ok(Solution::from_moves(self, four_pegs::shortest_path(self))),
        }
    }
}

impl Solution {
    /// Gives legal moves from the puzzle's start the same interface, wherever they end.
    pub fn from_moves(puzzle: &Puzzle, moves: Vec<Move>) -> Self {
        let length = Count::from(moves.len());
        Self {
            puzzle: puzzle.clone(),
            length,
            recipe: Recipe::Stored(StoredMoves::new(puzzle.start(), moves)),
        }
    }

    /// The puzzle that this solves.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The number of moves.
    pub fn length(&self) -> &Count {
        &self.length
    }

    /// Whether the moves are stored one by one, as those of a search or a list are.
    pub fn is_listed(&self) -> bool {
        matches!(self.recipe, Recipe::Stored(_))
    }

    /// The arrangement after `position` moves, found without walking there.
    pub fn state_at(&self, position: &Count) -> Result<Arrangement, Error> {
        self.check_position(position)?;
        Ok(match &self.recipe {
            Recipe::ThreePegs(path) => path.state_at(&self.puzzle, position),
            Recipe::FrameStewart(transfer) => frame_stewart::seek(self.puzzle.start(), *transfer, position).0,
            Recipe::Stored(stored) => stored.state_at(index(position)),
        })
    }

    /// The move that follows `state_at(position)`.
    pub fn move_at(&self, position: &Count) -> Result<Move, Error> {
        let after = self.state_at(&(position + 1u32))?;
        Ok(Move::between(&self.state_at(position)?, &after).expect("a move changes the arrangement"))
    }

    /// Every move, lazily.
    pub fn moves(&self) -> Stream {
        self.moves_between(&Count::ZERO, &self.length).expect("both ends lie within the solution")
    }

    /// The moves from one position up to a later one, lazily.
    pub fn moves_between(&self, from: &Count, to: &Count) -> Result<Stream, Error> {
        self.check_position(from)?;
        self.check_position(to)?;
        let stack = match &self.recipe {
            _ if from >= to => Vec::new(),
            Recipe::ThreePegs(path) => path.pieces(&self.state_at(from)?, &self.state_at(to)?),
            Recipe::FrameStewart(transfer) => frame_stewart::pieces(self.puzzle.start(), *transfer, from, to),
            Recipe::Stored(stored) => {
                stored.moves[index(from)..index(to)].iter().rev().map(|&step| Piece::Move(step)).collect()
            }
        };
        Ok(Stream::new(stack, self.puzzle.variant().rules()))
    }

    /// Where a range of at most `count` moves ends; without a count, at the solution's end.
    pub fn end_of_range(&self, skip: &Count, count: Option<&Count>) -> Count {
        count
            .map(|count| skip + count)
            .filter(|end| *end < self.length)
            .unwrap_or_else(|| self.length.clone())
    }

    /// The outline of a three-peg solution, around the moves of its largest disk. Others have none.
    pub fn phases(&self) -> Vec<Phase> {
        match &self.recipe {
            Recipe::ThreePegs(path) => path.phases(),
            _ => Vec::new(),
        }
    }

    fn check_position(&self, position: &Count) -> Result<(), Error> {
        if *position > self.length {
            return Err(ErrorKind::PastTheEnd { moves: self.length().into() }.into());
        }
        Ok(())
    }
}

/// A position in a stored list, once it is known to lie within it.
fn index(position: &Count) -> usize {
    position.try_into().unwrap_or(usize::MAX)
}
