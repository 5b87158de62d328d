//! Input that arrives as a stream.

use std::io::Read;

use hanoi_solver::{Error, StreamError};

/// Hands out a few bytes at a time, as a slow pipe does.
pub struct Trickle<'a>(pub &'a [u8], pub usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.by_ref().take(self.1 as u64).read(buffer)
    }
}

/// The only way in which a stream in memory can fail.
pub fn input_error(error: StreamError) -> Error {
    match error {
        StreamError::Input(error) => error,
        other => panic!("{other:?}"),
    }
}
