//! The argument for a puzzle's minimum, as data for the `why` panel to put into words.

use hanoi_solver::{Peg, Puzzle, Route, StageKind, Variant};
use serde::Serialize;

use crate::way::small;

/// Why a puzzle takes as many moves as it does.
#[derive(Clone, Debug, Serialize)]
pub struct Argument {
    /// The largest disk that must move; 0 if none must.
    pub largest: usize,
    /// Whether the disks that must move go from a tower to a tower.
    pub tower: bool,
    /// Once and twice under the classic rules, the only route under the others, none on four pegs.
    pub routes: Vec<Outline>,
}

/// One route of the largest disk.
#[derive(Clone, Debug, Serialize)]
pub struct Outline {
    /// The route to watch for it.
    pub route: Route,
    /// Its moves.
    pub length: u128,
    /// Its stages, without those that have nothing to do.
    pub stages: Vec<Step>,
}

/// A [`hanoi_solver::Stage`], placed within its route.
#[derive(Clone, Debug, Serialize)]
#[allow(missing_docs)]
pub struct Step {
    pub kind: StageKind,
    pub disk: usize,
    pub from: Peg,
    pub to: Peg,
    pub length: u128,
    /// The position at which it is done.
    pub end: u128,
    /// The arrangement there, in letters.
    pub state: String,
}

/// Lays out the argument.
pub fn argument(puzzle: &Puzzle) -> Argument {
    let largest = puzzle.unsettled();
    let routes: &[Route] = match puzzle.variant() {
        variant if variant.has_four_pegs() || largest == 0 => &[],
        Variant::CLASSIC => &[Route::Once, Route::Twice],
        _ => &[Route::Shortest],
    };
    Argument {
        largest,
        tower: is_tower(puzzle),
        routes: routes.iter().filter_map(|&route| outline(puzzle, route)).collect(),
    }
}

pub(crate) fn is_tower(puzzle: &Puzzle) -> bool {
    [puzzle.start(), puzzle.goal()].iter().all(|end| end.tower_peg(puzzle.unsettled()).is_some())
}

fn outline(puzzle: &Puzzle, route: Route) -> Option<Outline> {
    let solution = puzzle.solve_by(route).ok()?;
    let (mut stages, mut end) = (Vec::new(), 0);
    for hanoi_solver::Stage { kind, disk, from, to, length } in solution.stages() {
        let length = small(&length);
        end += length;
        if length > 0 {
            stages.push(Step {
                kind,
                disk,
                from,
                to,
                length,
                end,
                state: solution.state_at(&end.into()).ok()?.letters(),
            });
        }
    }
    Some(Outline { route, length: end, stages })
}
