//! One puzzle in use: its history, playback, gestures and the scenes to draw. Knows no browser.
//!
//! Input becomes an intent on a [`Stage`], a [`Lab`] turns that into a checked move, and both then
//! offer [`Shape`]s to paint and [`Event`]s to tell.
//!
//! ```
//! use hanoi_board::{Lab, Source};
//! use hanoi_solver::{Peg, Puzzle};
//!
//! let mut lab = Lab::new(Puzzle::parse("AAB", "BBA")?)?;
//! assert!(lab.make_move(Peg::B, Peg::C, Source::Script));
//! assert_eq!(lab.status().remaining, 4);
//! # Ok::<(), hanoi_solver::Error>(())
//! ```

mod clock;
pub mod editing;
mod game;
mod lab;
pub mod map;
pub mod recursion;
mod scene;
mod stage;
mod status;
mod watch;
mod way;
pub mod why;

pub use lab::{Lab, Mode, Side};
pub use scene::{Paint, Path, Point, Rect, Shape};
pub use stage::Stage;
pub use status::{Event, Source, Status};
pub use way::Way;
