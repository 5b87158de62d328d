//! The puzzle itself: pegs, arrangements, moves and rules. Nothing here solves or parses.

mod arrangement;
mod moves;
mod peg;
mod puzzle;
mod variant;

pub use arrangement::Arrangement;
pub(crate) use arrangement::{Planes, low_bits};
pub use moves::{Illegal, Move};
pub use peg::Peg;
pub use puzzle::Puzzle;
pub(crate) use puzzle::check_size;
pub use variant::{Rules, Variant};
