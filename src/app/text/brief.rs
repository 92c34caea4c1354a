//! Brief speech: the answers that come many times a game, cut to what is new.

use super::words::{self, list};
use crate::app::catalogue::Medium;
use crate::app::cursor::CursorEvent;
use crate::app::model::Event;
use crate::app::plain_move::PlainMove;
use crate::app::play::PlayEvent;
use crate::app::session::Change;
use crate::game::Face;
use crate::t;

/// `None` where the event has no shorter form, and so is worded in full.
pub fn word(event: &Event, medium: Medium) -> Option<String> {
    match event {
        Event::Play(PlayEvent::Moved(done)) => change(done),
        Event::Cursor(CursorEvent::FoundMove(found)) => Some(match found {
            Some(PlainMove::Chord(_)) => t!("brief-move-chord"),
            Some(PlainMove::Flag(_)) => t!("brief-move-flag"),
            None => t!(medium.for_key_hint(); "brief-no-move"),
        }),
        _ => None,
    }
}

fn change(change: &Change) -> Option<String> {
    Some(match change {
        Change::OpenedOne(number) => words::face(Face::Open(*number)),
        Change::OpenedAround { cells, .. } => list(cells.iter().map(|&(_, face)| words::face(face))),
        Change::OpenedMany { count, .. } => t!("brief-opened", count = *count),
        Change::Flagged { mines_left: 0.. } | Change::FlaggedAround { mines_left: 0.., .. } => {
            t!("brief-flagged")
        }
        Change::Unflagged { .. } => t!("brief-unflagged"),
        Change::Flagged { .. } | Change::FlaggedAround { .. } | Change::Questioned { .. } => return None,
    })
}
