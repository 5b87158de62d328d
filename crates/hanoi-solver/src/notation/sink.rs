use std::io::Write;

use crate::{Count, Error};

/// Where moves or answers go. It is told of a listing beforehand, to refuse it or to show progress.
pub trait Sink: Write {
    /// At least this many bytes are about to be written.
    fn expect(&mut self, _bytes: &Count) -> Result<(), Error> {
        Ok(())
    }
}

impl Sink for Vec<u8> {}
