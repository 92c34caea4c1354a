//! The text that is copied, and what is said of links that come in.

use super::race;
use super::words::{self, sentences};
use crate::app::share::{GameResult, Gives, Share};
use crate::game::State;
use crate::grid::SetupError;
use crate::link::{LinkError, ReplayError};
use crate::t;

/// The link is last, and on a line of its own.
pub fn clipboard_text(share: &Share) -> String {
    let mut lines = Vec::new();
    if let Some(result) = &share.result {
        lines.push(headline(result));
        lines.extend(result.comparison.map(|comparison| race::comparison(comparison, result.board.setup)));
        lines.extend((share.gives == Gives::BoardAndGhost).then(|| t!("share-race-my-ghost")));
    }
    lines.push(share.link.clone());
    lines.join("\n")
}

fn headline(result: &GameResult) -> String {
    let (board, mut time) = (words::board(result.board), words::seconds(result.millis));
    if let Some(race_time) = result.race_millis.map(words::seconds).filter(|race_time| *race_time != time) {
        time = t!("share-both-times", time = time, race = race_time);
    }
    let (time, progress) =
        (race::marked(time, result.marks), words::progress(result.opened, result.board.setup));
    match result.state {
        State::Won => t!("share-won", board = board, time = time),
        State::Lost => t!("share-lost", board = board, progress = progress, time = time),
        State::Ready | State::Playing => {
            t!("share-under-way", board = board, progress = race::marked(progress, result.marks))
        }
    }
}

pub(super) fn copied(share: &Share, is_taken: bool) -> String {
    let lead = match (is_taken, &share.result) {
        (false, _) => t!("clipboard-refused"),
        (true, None) => t!("link-copied"),
        (true, Some(_)) => t!("result-copied"),
    };
    let gives = match share.gives {
        Gives::OtherMines => t!("gives-other-mines"),
        Gives::Board => t!("gives-board"),
        Gives::BoardAndGhost => t!("gives-board-and-ghost"),
        Gives::BoardAsGhostIsTooLong => t!("gives-board-without-ghost"),
    };
    sentences([lead, gives].into_iter().chain(share.is_local.then(|| t!("link-is-local"))))
}

pub(super) fn refusal(error: LinkError) -> String {
    match error {
        LinkError::TooLong => t!("link-too-long"),
        LinkError::NotABoard => t!("link-not-a-board"),
        LinkError::CutShort => t!("link-cut-short"),
        LinkError::WrongCharacter => t!("link-wrong-character"),
        LinkError::Check => t!("link-check"),
        LinkError::ExtraCharacters => t!("link-extra-characters"),
        LinkError::FirstCell => t!("link-first-cell"),
        LinkError::Setup(SetupError::Mines { most }) => t!("link-mine-count", most = most),
        LinkError::Setup(_) => t!("link-size"),
        LinkError::Newer(version) => t!("link-newer", version = version),
    }
}

pub(super) fn ghost_lost(error: ReplayError) -> String {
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
    sentences([t!("ghost-lost"), cause])
}
