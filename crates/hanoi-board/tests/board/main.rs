//! The board without a browser: games, gestures, and what the panels show.

mod editing;
mod gestures;
mod hiding;
mod map;
mod panels;
mod playing;
mod support;
mod watching;
