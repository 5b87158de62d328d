//! The Tower of Hanoi between any two arrangements: exact distances, optimal moves, a checker for
//! move lists, and the formats of online judges.
//!
//! ```
//! use hanoi_solver::{Count, Puzzle};
//!
//! let puzzle = Puzzle::parse("AAB", "BBA")?;
//! assert_eq!(puzzle.distance()?, Count::from(5u8));
//!
//! let solution = puzzle.solve()?;
//! assert_eq!(solution.moves().next().map(|first| first.disk), Some(3));
//! assert_eq!(solution.state_at(&Count::from(5u8))?.to_string(), "BBA");
//! # Ok::<(), hanoi_solver::Error>(())
//! ```

mod arrangement;
pub mod check;
mod count;
mod error;
mod four_pegs;
pub mod judge;
pub mod limits;
mod listed;
mod listing;
mod messages;
mod moves;
mod names;
mod notation;
mod peg;
mod piece;
mod puzzle;
mod solution;
mod stacks;
mod stream;
mod text;
mod three_pegs;
mod variant;

pub use arrangement::Arrangement;
pub use count::{Count, Decimal};
pub use error::{Error, Failure, Fault, Place};
pub use listing::Format;
pub use messages::{Explain, Language};
pub use moves::{Illegal, Move};
pub use names::Named;
pub use notation::parse_peg;
pub use peg::Peg;
pub use piece::{Piece, Transfer};
pub use puzzle::{Puzzle, PuzzleText};
pub use solution::Solution;
pub use stream::Stream;
pub use three_pegs::{Route, RouteLengths, Stage, StageKind};
pub use variant::{Rules, Variant};
