//! Brief speech: the answers that come many times a game, cut to what is new.

use super::words::{self, list};
use crate::app::event::Event;
use crate::app::play::{Change, PlainMove};
use crate::game::Face;
use crate::t;

/// `None` where the event has no shorter form.
pub fn word(event: &Event) -> Option<String> {
    Some(match event {
        Event::Moved(Change::OpenedOne(number)) => words::face(Face::Open(*number)),
        Event::Moved(Change::OpenedAround { cells, .. }) => {
            list(cells.iter().map(|&(_, face)| words::face(face)))
        }
        Event::Moved(Change::OpenedMany { count, .. }) => t!("brief-opened", count = *count),
        Event::Moved(Change::Flagged { mines_left: 0.. } | Change::FlaggedAround { mines_left: 0.., .. }) => {
            t!("brief-flagged")
        }
        Event::Moved(Change::Unflagged { .. }) => t!("brief-unflagged"),
        Event::FoundMove(Some(PlainMove::Chord(_))) => t!("brief-move-chord"),
        Event::FoundMove(Some(PlainMove::Flag(_))) => t!("brief-move-flag"),
        Event::FoundMove(None) => t!("brief-no-move"),
        _ => return None,
    })
}
