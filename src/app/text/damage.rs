//! What is said of links that gave their board, but not all of their race.

use super::words;
use crate::app::race::LinkDamage;
use crate::link::{ReplayError, TableError};
use crate::t;

pub(super) fn word(LinkDamage { table, ghost, cut, changed }: LinkDamage) -> String {
    let table = table.map(|error| match error {
        TableError::CutShort => t!("table-cut-short"),
        TableError::Changed => t!("table-changed"),
        TableError::Impossible => t!("table-impossible"),
    });
    let cut = (cut > 0).then(|| t!("chat-links-cut", links = cut));
    let changed = (changed > 0).then(|| t!("chat-links-changed", links = changed));
    // A cut or a change in the table takes the ghost with it.
    words::sentences([table.or(ghost.map(ghost_lost)), cut, changed].into_iter().flatten())
}

fn ghost_lost(error: ReplayError) -> String {
    let cause = match error {
        ReplayError::CutShort => t!("ghost-cut-short"),
        ReplayError::Changed => t!("ghost-changed"),
        ReplayError::TooManyPresses => t!("ghost-too-many-presses"),
        ReplayError::OffBoard => t!("ghost-off-board"),
        ReplayError::Time => t!("ghost-time"),
        ReplayError::FirstCell => t!("ghost-first-cell"),
        ReplayError::AfterTheEnd => t!("ghost-after-the-end"),
        ReplayError::NoResult => t!("ghost-no-result"),
        ReplayError::Answered => t!("ghost-answered"),
    };
    words::sentences([t!("ghost-lost"), cause])
}
