//! Which games count towards the history, and which wins towards a best time.

use super::history::League;
use super::session::{Origin, Session};

use crate::record::Mark;

/// Why a game cannot set a best time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Uncounted {
    Origin(Origin),
    Mark(Mark),
    CustomSize,
    FirstCell,
}

/// The one place that decides whether a time counts.
pub(super) fn uncounted(session: &Session) -> Option<Uncounted> {
    if session.origin != Origin::Fresh {
        Some(Uncounted::Origin(session.origin))
    } else if session.won_by_first_cell() {
        Some(Uncounted::FirstCell)
    } else if let Some(mark) = session.record.marks.iter().next() {
        Some(Uncounted::Mark(mark))
    } else {
        session.board().setup.level().is_none().then_some(Uncounted::CustomSize)
    }
}

/// What a win did for the best times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Credit {
    Best,
    Slower,
    Uncounted(Uncounted),
}

/// The league whose wins and losses a game counts in. A game with its mines known proves nothing.
pub(super) fn league(session: &Session) -> Option<League> {
    let is_fair = session.origin != Origin::Sample && !session.record.marks.contains(Mark::MinesKnown);
    League::of(session.board()).filter(|_| is_fair)
}
