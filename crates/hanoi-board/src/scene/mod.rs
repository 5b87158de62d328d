//! What is on a board, in CSS pixels: its layout, gestures, animation and shapes.

mod board;
mod confetti;
mod flight;
mod gestures;
mod layout;
mod picture;
mod shapes;
mod theme;

pub use self::board::{Board, Role};
pub(crate) use self::flight::Motion;
pub(crate) use self::gestures::Intent;
pub use self::picture::Marks;
pub use self::shapes::{Path, Point, Rect, Shape};
pub use self::theme::{Paint, Theme};
