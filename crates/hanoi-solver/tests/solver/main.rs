//! The solver against breadth-first search, published values and replays.

mod counts;
mod exhaustive;
mod fuzz;
mod generator;
mod known_values;
mod messages;
mod names;
mod notation;
mod properties;
