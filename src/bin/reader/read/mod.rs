//! From a file's bytes to what it holds. Nothing here needs a browser, so the native tests include it too.

mod board;
mod headers;
mod measure;
mod mouse;
mod replay;
mod sniff;
mod text;

use minesweeper::app::backup;
use minesweeper::app::files::{Contents, FileFault, Format, MAX_REPLAY_BYTES, ReaderReply};

/// # Panics
/// `ms_toollib` does on some damaged replays. In the worker that is a trap, which the page reports.
pub fn file(bytes: &[u8]) -> ReaderReply {
    if bytes.is_empty() {
        return Err(FileFault::Empty);
    }
    if backup::is_export(bytes) {
        return Ok(Contents::Export);
    }
    if bytes.len() > MAX_REPLAY_BYTES {
        return Err(FileFault::TooLarge);
    }
    let Some(format) = sniff::format(bytes)? else { return text::read(bytes) };
    let replay = match format {
        Format::Avf => replay::avf(bytes),
        Format::Rmv => replay::rmv(bytes),
        Format::Evf => replay::evf(bytes),
        Format::Mvf => replay::mvf(bytes),
        Format::Mbf => return board::mbf(bytes).map(Contents::Board),
    };
    replay.map(Box::new).map(Contents::Replay)
}
