//! Shows that work of unknown length is going on.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

/// Work that ends sooner shows nothing.
pub const PATIENCE: Duration = Duration::from_millis(500);

/// Does some work, with a spinner and the time so far where standard error is a terminal.
pub fn shown<T>(label: &'static str, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    let (working, has_ended) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            let style = ProgressStyle::with_template("{spinner} {msg}, {elapsed}").expect("it is valid");
            let (spinner, mut pause) = (ProgressBar::new_spinner().with_style(style), PATIENCE);
            while has_ended.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
                spinner.set_message(label);
                spinner.tick();
                pause = PATIENCE / 5;
            }
            spinner.finish_and_clear();
        });
        let _working = working;
        work()
    })
}
