//! The judges against the textbook's recursion, the solver and bad input.

mod fuzz;
mod problems;
