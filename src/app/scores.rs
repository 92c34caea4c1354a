//! Best times, and which wins count towards them.

use super::session::{Origin, Session};
use crate::deal::Board;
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

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scores {
    best: [[Option<u32>; 3]; 2],
}

impl Scores {
    pub fn best(&self, board: Board) -> Option<u32> {
        self.best[board.kind as usize][board.setup.level()? as usize]
    }

    pub(super) fn record_win(&mut self, session: &Session) -> Credit {
        if let Some(reason) = uncounted(session) {
            return Credit::Uncounted(reason);
        }
        let millis = session.record.millis();
        match session.board().setup.level() {
            Some(level) if self.best(session.board()).is_none_or(|best| millis < best) => {
                self.best[session.board().kind as usize][level as usize] = Some(millis);
                Credit::Best
            }
            _ => Credit::Slower,
        }
    }
}
