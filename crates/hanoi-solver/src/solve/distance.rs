//! The fewest moves, without planning a solution where that can be avoided.

use crate::{Count, Error, Puzzle, Route, RouteLengths, Variant};

impl Puzzle {
    /// The fewest moves. Fails only past the limits for four pegs.
    pub fn distance(&self) -> Result<Count, Error> {
        self.distance_by(Route::Shortest)
    }

    /// The fewest moves without a big integer, for a classic puzzle with at most 64 disks to move.
    #[inline]
    pub fn small_distance(&self) -> Option<u64> {
        if self.variant() != Variant::CLASSIC {
            return None;
        }
        RouteLengths::in_one_word(self.start(), self.goal())?.into_shortest().try_into().ok()
    }

    /// The fewest moves with the largest disk taking the given route.
    pub fn distance_by(&self, route: Route) -> Result<Count, Error> {
        Ok(match (self.route_lengths(), route) {
            (Some(lengths), Route::Shortest) => lengths.into_shortest(),
            (Some(lengths), Route::Once) => lengths.once,
            (Some(lengths), Route::Twice) => lengths.twice,
            (None, _) => self.solve_by(route)?.length().clone(),
        })
    }

    /// The length of each route of the largest disk, where it has a choice: on three pegs, under
    /// the classic rules, in a puzzle that is not yet solved.
    pub fn route_lengths(&self) -> Option<RouteLengths> {
        (self.variant() == Variant::CLASSIC)
            .then(|| RouteLengths::between(self.start(), self.goal()))
            .flatten()
    }
}
