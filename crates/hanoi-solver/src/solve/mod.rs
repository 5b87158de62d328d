//! Distances and shortest solutions.

mod distance;
mod four_pegs;
mod generator;
mod piece;
mod solution;
mod stored_moves;
mod stream;
mod three_pegs;

pub use generator::Generator;
pub use piece::{Piece, Transfer};
pub use solution::Solution;
pub use stream::Stream;
pub use three_pegs::{Phase, PhaseKind, Route, RouteLengths};
