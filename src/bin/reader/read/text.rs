//! A file that is in none of the binary formats: a saved chat, another program's text, or nothing that we know.

use minesweeper::app::backup;
use minesweeper::app::files::{Contents, FileFault, ReaderReply};
use minesweeper::link::{self, Foreign, LinkError, MAX_CHAT_BYTES};

pub fn read(bytes: &[u8]) -> ReaderReply {
    // Links are ASCII, so they outlast a name in another encoding.
    let whole = String::from_utf8_lossy(bytes);
    let start = &whole[..whole.floor_char_boundary(MAX_CHAT_BYTES)];
    match link::read_chat(start) {
        Err(LinkError::Foreign(Foreign::RawReplay)) => Err(FileFault::RawReplay),
        Err(_) if !backup::is_text(bytes) => Err(FileFault::NotText),
        Err(LinkError::Foreign(Foreign::Position)) => Err(FileFault::Position),
        Err(LinkError::NotABoard) if start.len() == whole.len() => Err(FileFault::Foreign),
        // The page needs no more than this to say that a chat is too long.
        _ => Ok(Contents::Text(whole[..whole.ceil_char_boundary(MAX_CHAT_BYTES + 1)].into())),
    }
}
