//! Text crosses in blocks, so that wasm memory, which never shrinks, does not have to hold it.

use std::io::{self, Read, Write};

use hanoi_solver::{Count, Error, Fault, judge};
use wasm_bindgen::prelude::*;

/// The largest string or array, in or out.
const MEGABYTES: usize = 256;

#[wasm_bindgen]
extern "C" {
    /// A string, as UTF-8.
    #[wasm_bindgen(typescript_type = "{ readonly length: number; pull(into: Uint8Array): number }")]
    pub type TextSource;

    #[wasm_bindgen(method, getter)]
    fn length(this: &TextSource) -> usize;

    #[wasm_bindgen(method)]
    fn pull(this: &TextSource, into: &mut [u8]) -> usize;

    /// A growing array.
    #[wasm_bindgen(typescript_type = "{ reserve(bytes: number): void; push(block: Uint8Array): number }")]
    pub type ByteSink;

    #[wasm_bindgen(method)]
    fn reserve(this: &ByteSink, bytes: usize);

    /// Returns the bytes taken so far.
    #[wasm_bindgen(method)]
    fn push(this: &ByteSink, block: &[u8]) -> usize;
}

pub fn too_much_text() -> Error {
    Fault::TooMuchText { megabytes: MEGABYTES }.into()
}

fn within_limit(bytes: usize) -> Result<usize, Error> {
    if bytes > MEGABYTES << 20 { Err(too_much_text()) } else { Ok(bytes) }
}

impl TextSource {
    pub fn checked(self) -> Result<Self, Error> {
        within_limit(self.length()).map(|_| self)
    }
}

impl Read for TextSource {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        Ok(self.pull(buffer))
    }
}

impl Write for ByteSink {
    fn write(&mut self, block: &[u8]) -> io::Result<usize> {
        within_limit(self.push(block)).map(|_| block.len()).map_err(|_| io::ErrorKind::StorageFull.into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl judge::Output for ByteSink {
    fn expect(&mut self, bytes: &Count) -> Result<(), Error> {
        self.reserve(within_limit(bytes.try_into().unwrap_or(usize::MAX))?);
        Ok(())
    }
}
