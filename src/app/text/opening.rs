//! What is said of links, files and saved games that come in.

use super::message::Message;
use super::words;
use crate::app::catalogue::Medium;
use crate::app::opening::{Holdup, OpeningEvent};
use crate::grid::SetupError;
use crate::link::{Foreign, LinkError};
use crate::t;

#[deny(clippy::wildcard_enum_match_arm)]
pub(super) fn message(event: &OpeningEvent, medium: Medium) -> Option<Message> {
    Some(match *event {
        OpeningEvent::NoBoard(_) => Message::shown(t!(medium; "no-board")),
        OpeningEvent::NoGradedBoard(_, grade) => {
            Message::shown(t!("no-graded-board", grade = words::grade(Some(grade))))
        }
        OpeningEvent::BoardReady(board) => {
            Message::shown(t!(medium; "board-ready", board = words::board(board, None)))
        }
        OpeningEvent::Overdue(holdup) => Message::spoken(waiting(Some(holdup))),
        OpeningEvent::NewDay => Message::addition(t!("daily-ready")),
        OpeningEvent::DailyNotOut => Message::shown(t!("daily-not-yet")).or_in_dialog(),
        OpeningEvent::TookLastBoard => Message::shown(t!("took-last-board")),
        OpeningEvent::AlreadyOnBoard => Message::shown(t!("declined-already-on-board")).or_in_dialog(),
        OpeningEvent::NoCodeTyped => Message::by_tools(t!("declined-no-code")).or_in_dialog(),
        OpeningEvent::LinkRefused { error, is_from_field: true } => {
            Message::by_tools(refusal(error)).or_in_dialog()
        }
        OpeningEvent::LinkRefused { error, is_from_field: false } => Message::shown(refusal(error)),
        OpeningEvent::SavedGameDamaged => Message::shown(t!("replay-damaged")).or_in_dialog(),
        OpeningEvent::ReadingFile => Message::by_tools(t!("file-reading")).or_in_dialog(),
        // `files::message` has these.
        OpeningEvent::FileRefused(_) | OpeningEvent::ReplayFound(_) => return None,
        OpeningEvent::AwaitingLink(..)
        | OpeningEvent::Dealing(_)
        | OpeningEvent::Found(..)
        | OpeningEvent::LinkLeft
        | OpeningEvent::ForeignAddress(_)
        | OpeningEvent::SizeFound(_)
        | OpeningEvent::SavedGameFound(_)
        | OpeningEvent::ExportFound => return None,
    })
}

/// What stands beside a board that waits for what was kept.
pub fn waiting(holdup: Option<Holdup>) -> String {
    match holdup {
        None => t!("waiting"),
        Some(Holdup::LaterPart) => t!("waiting-for-later-part"),
        Some(Holdup::Database) => t!("waiting-for-database"),
    }
}

fn refusal(error: LinkError) -> String {
    match error {
        LinkError::TooLong => t!("link-too-long"),
        LinkError::ChatTooLong => t!("chat-too-long"),
        LinkError::NotABoard => t!("link-not-a-board"),
        LinkError::CutShort => t!("link-cut-short"),
        LinkError::WrongCharacter => t!("link-wrong-character"),
        LinkError::Check => t!("link-check"),
        LinkError::ExtraCharacters => t!("link-extra-characters"),
        LinkError::FirstCell => t!("link-first-cell"),
        LinkError::Setup(SetupError::Mines { most }) => t!("link-mine-count", most = most),
        LinkError::Setup(_) => t!("link-size"),
        LinkError::Mines => t!("link-mines"),
        LinkError::Unplayable(SetupError::Mines { most }) => t!("unplayable-mines", most = most),
        LinkError::Unplayable(_) => t!("unplayable-size"),
        LinkError::Foreign(Foreign::Seed) => t!("foreign-seed"),
        LinkError::Foreign(Foreign::Position | Foreign::Size(_)) => t!("foreign-position"),
        LinkError::Foreign(Foreign::RawReplay) => t!("foreign-raw-replay"),
        LinkError::Newer(version) => t!("link-newer", version = version),
    }
}
