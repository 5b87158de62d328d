use std::io::Read;

use hanoi_solver::check::{self, Options, Report};
use hanoi_solver::{Error, Failure, Puzzle};

/// Hands out a few bytes at a time, as a slow pipe does.
pub struct Trickle<'a>(pub &'a [u8], pub usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.by_ref().take(self.1 as u64).read(buffer)
    }
}

pub fn input_error(failure: Failure) -> Error {
    match failure {
        Failure::Input(error) => error,
        other => panic!("{other:?}"),
    }
}

pub fn check(puzzle: &Puzzle, mut text: &[u8], options: Options) -> Result<Report, Error> {
    check::check(puzzle, &mut text, options).map_err(input_error)
}

pub fn check_in_parts(puzzle: &Puzzle, text: &[u8], size: usize) -> Result<Report, Error> {
    check::check(puzzle, &mut Trickle(text, size), Options::default()).map_err(input_error)
}
