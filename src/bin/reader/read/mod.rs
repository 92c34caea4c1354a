//! From a file's bytes to what it holds. Nothing here needs a browser, so the native tests include it too.

mod board;
mod headers;
mod mouse;
mod replay;
mod sniff;

use minesweeper::app::files::{Answer, Contents, FileFault, Format, MAX_REPLAY_BYTES};

/// # Panics
/// `ms_toollib` does on some damaged replays. In the worker that is a trap, which the page reports.
pub fn file(bytes: &[u8]) -> Answer {
    if bytes.is_empty() {
        return Err(FileFault::Empty);
    }
    if sniff::is_export(bytes) {
        return Ok(Contents::Export);
    }
    if bytes.len() > MAX_REPLAY_BYTES {
        return Err(FileFault::TooLarge);
    }
    match sniff::format(bytes)? {
        Format::Avf => replay::avf(bytes).map(Contents::Replay),
        Format::Rmv => replay::rmv(bytes).map(Contents::Replay),
        Format::Evf => replay::evf(bytes).map(Contents::Replay),
        Format::Mbf => board::mbf(bytes).map(Contents::Board),
    }
}
