//! What is said of replay and board files.

use super::message::Message;
use super::words;
use super::words::isolated;
use crate::app::files::{FileFault, FileGame, Format, MAX_REPLAY_BYTES};
use crate::app::opening::OpeningEvent;
use crate::t;

/// The words for what the reader has made of a file.
pub(super) fn message(event: &OpeningEvent) -> Option<Message> {
    match event {
        OpeningEvent::FileRefused(cause) => Some(Message::by_tools(fault(*cause)).or_in_dialog()),
        OpeningEvent::ReplayFound(file) => {
            let warning = file.race_score().map(|_| t!("race-it-warning"));
            Some(Message::spoken(words::sentences([game(file)].into_iter().chain(warning))))
        }
        _ => None,
    }
}

/// Who played a file's game, and how it went.
pub fn game(game: &FileGame) -> String {
    let (player, board, time) =
        (isolated(&game.player), words::board(game.record.board, None), words::seconds(game.summary.millis));
    match (game.summary.is_won, game.player.is_empty()) {
        (true, false) => t!("file-won", player = player, board = board, time = time),
        (true, true) => t!("file-won-unnamed", board = board, time = time),
        (false, false) => t!("file-lost", player = player, board = board, time = time),
        (false, true) => t!("file-lost-unnamed", board = board, time = time),
    }
}

fn name(format: Format) -> String {
    match format {
        Format::Avf => "AVF",
        Format::Rmv => "RMV",
        Format::Evf => "EVF",
        Format::Mvf => "MVF",
        Format::Mbf => "MBF",
    }
    .into()
}

fn fault(fault: FileFault) -> String {
    match fault {
        FileFault::NotOpened => t!("file-not-opened"),
        FileFault::ReaderNotLoaded => t!("file-reader-not-loaded"),
        FileFault::ReaderStopped => t!("file-reader-stopped"),
        FileFault::Empty => t!("file-empty"),
        FileFault::TooLarge => t!("file-too-large", megabytes = MAX_REPLAY_BYTES / 1_000_000),
        FileFault::Foreign => t!("file-foreign"),
        FileFault::NotText => t!("file-not-text"),
        FileFault::RawReplay => t!("foreign-raw-replay"),
        FileFault::Position => t!("foreign-position"),
        FileFault::UnknownVersion(format) => t!("file-unknown-version", format = name(format)),
        FileFault::CutShort(format) => t!("file-cut-short", format = name(format)),
        FileFault::Damaged(format) => t!("file-damaged", format = name(format)),
        FileFault::Size { width, height } => t!("file-size", width = width, height = height),
        FileFault::Mines { mines, most } => t!("file-mines", mines = mines, most = most),
        FileFault::TooManyPresses => t!("file-too-many-presses"),
        FileFault::FirstCellIsMine => t!("file-first-cell"),
        FileFault::EndsEarly => t!("file-ends-early"),
        FileFault::OtherEnding => t!("file-other-ending"),
        FileFault::Unfinished => t!("file-unfinished"),
    }
}
