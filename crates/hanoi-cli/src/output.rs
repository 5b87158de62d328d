//! Standard output, with a progress bar for long listings into a file.

use std::fs::File;
use std::io::{self, IoSlice, Write};
use std::time::Instant;

use hanoi_solver::{Count, Error, Sink};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::waiting::PATIENCE;

pub struct Output {
    /// Used directly, because `Stdout` searches every block for its last line.
    file: File,
    progress: Option<Progress>,
}

struct Progress {
    began: Instant,
    written: u64,
    /// None for a listing too long to measure.
    total: Option<u64>,
    bar: Option<ProgressBar>,
}

impl Output {
    pub fn open() -> io::Result<Self> {
        #[cfg(unix)]
        let handle = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned()?;
        #[cfg(windows)]
        let handle = std::os::windows::io::AsHandle::as_handle(&io::stdout()).try_clone_to_owned()?;
        let file = File::from(handle);
        // A listing drains a pipe's usual 64 KB many times a millisecond. A refusal costs only speed.
        #[cfg(target_os = "linux")]
        let _ = rustix::pipe::fcntl_setpipe_size(&file, 1 << 20);
        Ok(Self { file, progress: None })
    }
}

impl Sink for Output {
    fn expect(&mut self, bytes: &Count) -> Result<(), Error> {
        if self.file.metadata().is_ok_and(|metadata| metadata.is_file()) {
            self.progress =
                Some(Progress { began: Instant::now(), written: 0, total: bytes.try_into().ok(), bar: None });
        }
        Ok(())
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_vectored(&[IoSlice::new(bytes)])
    }

    fn write_vectored(&mut self, slices: &[IoSlice]) -> io::Result<usize> {
        let written = self.file.write_vectored(slices)?;
        if let Some(progress) = &mut self.progress {
            progress.advance(written as u64);
        }
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

impl Progress {
    fn advance(&mut self, bytes: u64) {
        self.written += bytes;
        if self.began.elapsed() > PATIENCE {
            self.bar.get_or_insert_with(|| new_bar(self.total)).set_position(self.written);
        }
    }
}

/// The bar draws only where standard error is a terminal.
fn new_bar(total: Option<u64>) -> ProgressBar {
    let (bar, template) = match total {
        Some(total) => (ProgressBar::new(total), "{wide_bar} {percent}% of {total_bytes}, {eta} left"),
        None => (ProgressBar::no_length(), "{bytes} written, of more than any disk holds"),
    };
    bar.with_style(ProgressStyle::with_template(template).expect("the templates are valid"))
        .with_finish(ProgressFinish::AndClear)
}
