//! What the tests of the solver, the checker and the judges share.

pub mod fuzz;
pub mod oracle;
pub mod streams;
