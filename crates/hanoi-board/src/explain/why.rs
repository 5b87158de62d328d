//! The argument for a puzzle's minimum, as data for the `why` panel to put into words.

use hanoi_solver::{Move, Peg, Phase, PhaseKind, Puzzle, Route, Variant};
use serde::Serialize;

use crate::Session;
use crate::session::{Cursor, small};

/// Why a puzzle takes as many moves as it does.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Argument {
    /// The largest disk that must move, with its pegs at the start and in the goal.
    pub largest: Option<Move>,
    /// Whether the disks that must move go from a tower to a tower.
    pub tower: bool,
    /// Once and twice under the classic rules, the only route under the others, none on four pegs.
    /// Absent where they would give the answer away.
    pub routes: Option<Vec<Outline>>,
}

/// One route of the largest disk.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Outline {
    /// The route to watch for it.
    pub route: Route,
    /// Its moves.
    pub length: u128,
    /// Its phases, without those that have nothing to do.
    pub phases: Vec<PlacedPhase>,
}

/// A phase of a solution, placed within its route.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[allow(missing_docs)]
pub struct PlacedPhase {
    pub kind: PhaseKind,
    pub disk: usize,
    pub from: Peg,
    pub to: Peg,
    pub length: u128,
    /// The position at which it is done.
    pub end: u128,
    /// The arrangement there, in letters.
    pub state: String,
    /// Whether the move that led to the board belongs to it.
    pub current: bool,
}

impl Session {
    /// Lays out the argument.
    pub fn argument(&self) -> Argument {
        let puzzle = self.puzzle();
        let outline = |(route, beginning)| self.outline(route, &beginning);
        Argument {
            largest: Move::between(puzzle.start(), puzzle.goal()),
            tower: is_tower(puzzle),
            routes: self.routes().map(|routes| routes.into_iter().map(outline).collect()),
        }
    }

    /// The routes that there are to compare, unless they are hidden.
    pub(crate) fn routes(&self) -> Option<Vec<(Route, Cursor)>> {
        let puzzle = self.puzzle();
        let routes: &[Route] = match puzzle.variant() {
            variant if variant.has_four_pegs() || puzzle.unsettled() == 0 => &[],
            Variant::CLASSIC => &[Route::Once, Route::Twice],
            _ => &[Route::Shortest],
        };
        let solve = |&route| Some((route, Cursor::new(puzzle.solve_by(route).ok()?)));
        self.offers_comparison().then(|| routes.iter().filter_map(solve).collect())
    }

    fn outline(&self, route: Route, beginning: &Cursor) -> Outline {
        let position = self.position();
        // For a game or a list, being on a route tells that no move was wasted.
        let may_follow = self.watched_route().is_some() || self.offers().remaining;
        let is_followed = may_follow && beginning.at(position).state() == self.state();
        let (mut phases, mut end) = (Vec::new(), 0);
        for Phase { kind, disk, from, to, length } in beginning.solution.phases() {
            let (begin, length) = (end, small(&length));
            end += length;
            if length > 0 {
                let current = is_followed && begin < position && position <= end;
                let state = beginning.at(end).state().letters();
                phases.push(PlacedPhase { kind, disk, from, to, length, end, state, current });
            }
        }
        Outline { route, length: end, phases }
    }
}

pub(super) fn is_tower(puzzle: &Puzzle) -> bool {
    [puzzle.start(), puzzle.goal()].iter().all(|end| end.tower_peg(puzzle.unsettled()).is_some())
}
