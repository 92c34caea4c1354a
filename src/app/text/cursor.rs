//! Moving about the board, in words.

use super::message::Message;
use crate::app::catalogue::Medium;
use crate::app::cursor::{CursorEvent, Direction, Edge};
use crate::app::plain_move::PlainMove;
use crate::t;

#[deny(clippy::wildcard_enum_match_arm)]
pub(super) fn message(event: &CursorEvent, medium: Medium) -> Option<Message> {
    Some(match event {
        // The reader names the cell that focus comes to.
        CursorEvent::Moved(..) => return None,
        CursorEvent::ReachedEdge(reached) => Message::spoken(edge(*reached)).or_in_cell_dialog(),
        CursorEvent::FoundMove(Some(found)) => Message::spoken(found_move(found)).or_in_cell_dialog(),
        CursorEvent::FoundMove(None) => Message::declined(t!(medium.for_key_hint(); "no-move")),
        CursorEvent::NoHiddenCell => Message::declined(t!("declined-no-hidden-cell")),
        // `reading::message` has these.
        CursorEvent::Read(_) => return None,
    })
}

fn found_move(found: &PlainMove) -> String {
    match found {
        PlainMove::Chord(cells) => t!("move-chord", count = cells.len()),
        PlainMove::Flag(cells) => t!("move-flag", count = cells.len()),
    }
}

fn edge(edge: Edge) -> String {
    match edge {
        Edge::Side(Direction::Up) => t!("edge-top"),
        Edge::Side(Direction::Down) => t!("edge-bottom"),
        Edge::Side(Direction::Left) => t!("edge-left"),
        Edge::Side(Direction::Right) => t!("edge-right"),
        Edge::FirstCell => t!("edge-first-cell"),
        Edge::LastCell => t!("edge-last-cell"),
        Edge::OnlyNumber => t!("edge-only-number"),
    }
}
