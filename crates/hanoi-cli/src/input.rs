//! Files and standard input, as UTF-8.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use hanoi_solver::{Puzzle, PuzzleText, StreamError, limits};

use crate::CommandError;
use crate::arguments::PuzzleArguments;

pub struct Input {
    name: String,
    pub text: Box<dyn Read>,
    /// Whether it comes from a keyboard.
    pub is_typed: bool,
}

impl Input {
    /// Opens a file, or standard input if there is none or it is `-`.
    pub fn open(path: Option<&Path>) -> Result<Self, CommandError> {
        let path = path.filter(|path| *path != "-");
        let is_typed = path.is_none() && io::stdin().is_terminal();
        let (name, bytes): (_, Box<dyn Read>) = match path {
            None => ("standard input".to_owned(), Box::new(io::stdin().lock())),
            Some(path) => {
                let name = path.display().to_string();
                let file =
                    File::open(path).map_err(|cause| CommandError::Read { name: name.clone(), cause })?;
                (name, Box::new(file))
            }
        };
        // Windows PowerShell saves redirected output as UTF-16.
        Ok(Self {
            name,
            is_typed,
            text: Box::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).build(bytes)),
        })
    }

    /// Gives an error this input's name.
    pub fn blame(&self, error: StreamError) -> CommandError {
        match error {
            StreamError::Input(error) => CommandError::Input(error),
            StreamError::Read(cause) => CommandError::Read { name: self.name.clone(), cause },
            StreamError::Write(cause) => CommandError::Write(cause),
        }
    }
}

impl PuzzleArguments {
    pub fn read(&self) -> Result<Puzzle, CommandError> {
        let start = self.start.as_deref().map(arrangement_text).transpose()?;
        let goal = self.goal.as_deref().map(arrangement_text).transpose()?;
        let Self { disks, pegs, rules, .. } = *self;
        Ok(PuzzleText { start: start.as_deref(), goal: goal.as_deref(), disks, pegs, rules }.parse()?)
    }
}

fn arrangement_text(argument: &str) -> Result<Vec<u8>, CommandError> {
    let Some(path) = argument.strip_prefix('@') else { return Ok(argument.into()) };
    let mut input = Input::open(Some(path.as_ref()))?;
    let mut text = Vec::new();
    // One byte past the limit is enough for the reader to refuse it.
    let read = input.text.by_ref().take(limits::ARRANGEMENT_TEXT as u64 + 1).read_to_end(&mut text);
    read.map_err(|cause| input.blame(StreamError::Read(cause)))?;
    Ok(text)
}
