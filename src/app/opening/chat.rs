//! Which of a pasted chat's boards to open.

use super::pending::PendingBoard;
use crate::app::journal::BoardCode;
use crate::app::session::Session;
use crate::daily::Day;
use crate::group::{Group, Span};
use crate::link::{Chat, Link};

/// The match or week of a link's board, and which round it is.
fn place(link: &Link) -> Option<(Span, usize)> {
    link.to_group(None).as_ref().map(|group: &Group| (group.span(), group.in_play()))
}

/// The furthest board of the race that was posted last, or else the last board. The game on show stays if the chat
/// has its board, unless it is over and its race has gone on.
pub(super) fn pending_board(chat: Chat, game: &Session, today: Day) -> Option<PendingBoard> {
    let races = || chat.links.iter().filter(|link| link.has_results());
    let last_race = races().rfind(|link| link.table_error().is_none()).or_else(|| races().next_back());
    let furthest = match last_race.map(place) {
        // A friend further east may be on tomorrow's already.
        Some(Some((Span::Week(_), _))) => (chat.links.iter())
            .filter_map(|link| Some((Day::of(link.board)?.0, link)))
            .max_by_key(|&(day, _)| (day <= today.0, day))
            .map(|(_, link)| link),
        Some(Some((span, _))) => (chat.links.iter())
            .filter_map(|link| Some((place(link).filter(|it| it.0 == span)?.1, link)))
            .max_by_key(|&(round, _)| round)
            .map(|(_, link)| link),
        Some(None) | None => chat.links.last(),
    }?;
    let span = |link: &Link| place(link).map(|(span, _)| span);
    let own = races().rfind(|link| game.has_moves() && BoardCode::of(link) == BoardCode::of_game(game));
    let chosen = own.filter(|&own| !game.is_over() || span(own) != span(furthest)).unwrap_or(furthest);

    let (code, chosen_span) = (BoardCode::of(chosen), span(chosen));
    let is_read =
        |link: &Link| BoardCode::of(link) == code || chosen_span.is_some() && span(link) == chosen_span;
    let grade = chat.links.iter().filter(|link| is_read(link)).find_map(|link| link.grade);
    Some(PendingBoard {
        has_other_boards: !chat.links.iter().all(is_read),
        has_results: chosen.has_results() || races().any(is_read),
        ..PendingBoard::new(code, grade, super::Links::Read(Box::new(chat.clone())))
    })
}
