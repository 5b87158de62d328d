//! Text crosses in blocks, so that wasm memory, which never shrinks, does not have to hold it.
//!
//! Every call that may allocate is caught. An exception that flew through Rust would skip its
//! destructors, and leave whatever was borrowed unusable.

use std::io::{self, Read, Write};

use hanoi_solver::{Count, Error, ErrorKind, Sink};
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

    #[wasm_bindgen(method, catch)]
    fn pull(this: &TextSource, into: &mut [u8]) -> Result<usize, JsValue>;

    /// A growing array.
    #[wasm_bindgen(typescript_type = "{ reserve(bytes: number): void; push(block: Uint8Array): number }")]
    pub type ByteSink;

    #[wasm_bindgen(method, catch)]
    fn reserve(this: &ByteSink, bytes: usize) -> Result<(), JsValue>;

    /// Returns the bytes taken so far.
    #[wasm_bindgen(method, catch)]
    fn push(this: &ByteSink, block: &[u8]) -> Result<usize, JsValue>;
}

/// Refuses a file that is too large, before it is read.
#[wasm_bindgen(js_name = checkTextSize)]
pub fn check_text_size(bytes: f64) -> crate::convert::JsResult<()> {
    Ok(within_limit(bytes as usize).map(drop)?)
}

/// These streams fail only at their limit, or for want of memory.
pub fn explain(cause: &io::Error) -> Error {
    if cause.kind() == io::ErrorKind::OutOfMemory { ErrorKind::OutOfMemory.into() } else { too_much_text() }
}

fn too_much_text() -> Error {
    ErrorKind::TooMuchText { megabytes: MEGABYTES }.into()
}

fn out_of_memory(_: JsValue) -> io::Error {
    io::ErrorKind::OutOfMemory.into()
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
        self.pull(buffer).map_err(out_of_memory)
    }
}

impl Write for ByteSink {
    fn write(&mut self, block: &[u8]) -> io::Result<usize> {
        let taken = self.push(block).map_err(out_of_memory)?;
        within_limit(taken).map(|_| block.len()).map_err(|_| io::ErrorKind::StorageFull.into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Sink for ByteSink {
    fn expect(&mut self, bytes: &Count) -> Result<(), Error> {
        let bytes = within_limit(bytes.try_into().unwrap_or(usize::MAX))?;
        self.reserve(bytes).map_err(|_| ErrorKind::OutOfMemory.into())
    }
}
