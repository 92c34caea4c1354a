//! A running count on the standard error, shown only on a terminal.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

const INTERVAL: Duration = Duration::from_millis(200);
const ERASE_LINE: &str = "\r\x1b[K";

pub struct Progress {
    done: u64,
    total: Option<u64>,
    /// `None` where there is no terminal to draw on.
    last_drawn: Option<Instant>,
    is_showing: bool,
}

impl Progress {
    pub fn new(total: Option<u64>) -> Self {
        Self { done: 0, total, last_drawn: io::stderr().is_terminal().then(Instant::now), is_showing: false }
    }

    pub fn step(&mut self) {
        self.done += 1;
        if self.last_drawn.is_some_and(|time| time.elapsed() >= INTERVAL) {
            let total = self.total.map_or(String::new(), |total| format!(" of {total}"));
            eprint!("{ERASE_LINE}{}{total} done", self.done);
            (self.last_drawn, self.is_showing) = (Some(Instant::now()), true);
        }
    }

    /// Clears the count if output is about to land on its line.
    pub fn make_way(&mut self) {
        if self.is_showing && io::stdout().is_terminal() {
            self.erase();
        }
    }

    fn erase(&mut self) {
        if std::mem::take(&mut self.is_showing) {
            eprint!("{ERASE_LINE}");
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.erase();
    }
}
