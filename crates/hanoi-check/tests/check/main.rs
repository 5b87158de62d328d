//! The checker against lists in every style, and against breadth-first search.

mod fuzz;
mod lists;
mod reading;
mod reports;
mod templates;
mod vectors;
