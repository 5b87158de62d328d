//! The solver against breadth-first search, published values and replays.

mod checker;
mod exhaustive;
mod fuzz;
mod judges;
mod known_values;
mod notation;
mod oracle;
mod properties;
mod streams;
