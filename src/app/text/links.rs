//! The text that is copied, and what is said of links that come in.

use super::race;
use super::words::{self, sentences};
use crate::app::race::Damage;
use crate::app::share::{GameResult, Gives, LONGEST_MESSAGE, Share};
use crate::game::State;
use crate::grid::SetupError;
use crate::link::{LinkError, ReplayError, TableError};
use crate::record::Mark;
use crate::t;

const MEDALS: [&str; race::PODIUM] = ["🥇", "🥈", "🥉"];

/// A few short lines, and then the link on one of its own.
pub fn clipboard_text(share: &Share) -> String {
    let mut lines = share.result.as_ref().map(result_lines).unwrap_or_default();
    lines.extend((share.gives == Gives::StandingsAndGhost).then(|| t!("share-race-my-ghost")));
    // The link holds all that the lines say, so they make way for it.
    let length = |lines: &[String]| lines.iter().map(|line| line.chars().count() + 1).sum::<usize>();
    while length(&lines) + share.link.len() > LONGEST_MESSAGE && lines.pop().is_some() {}
    lines.push(share.link.clone());
    lines.join("\n")
}

fn result_lines(result: &GameResult) -> Vec<String> {
    let (ranking, setup) = (&result.ranking, result.board.setup);
    let is_alone = ranking.rival().is_none() && (result.state.is_over() || ranking.rows.is_empty());
    if is_alone {
        return [own_result(result)].into_iter().chain(race::series(ranking)).collect();
    }
    let rows = ranking.rows.iter().enumerate().filter(|&(line, row)| line < race::PODIUM || row.is_player);
    let rows = rows.map(|(line, row)| {
        let place = MEDALS
            .get(row.place - 1)
            .map_or_else(|| t!("share-place", place = row.place), |&medal| medal.into());
        let (name, score) =
            (race::racer(row, line), race::marked(race::score(row.score, setup), row.score.marks));
        match row.is_player {
            true => t!("share-own-row", place = place, name = name, score = score),
            false => t!("share-row", place = place, name = name, score = score),
        }
    });
    let heading = match ranking.player() {
        Some(_) if !result.marks.contains(Mark::PlayedOn) => {
            t!("share-group", board = words::board(result.board), racers = ranking.rows.len())
        }
        _ => own_result(result),
    };
    [heading].into_iter().chain(rows).chain(race::series(ranking)).collect()
}

fn own_result(result: &GameResult) -> String {
    let (board, time) =
        (words::board(result.board), race::marked(words::seconds(result.millis), result.marks));
    let progress = words::progress(result.opened, result.board.setup);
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
        Gives::Standings => t!("gives-standings"),
        Gives::StandingsAndGhost => t!("gives-board-and-ghost"),
        Gives::FileGhost => t!("gives-file-ghost"),
        Gives::StandingsAsGhostIsTooLong => t!("gives-board-without-ghost"),
    };
    sentences([lead, gives].into_iter().chain(share.is_local.then(|| t!("link-is-local"))))
}

pub(super) fn refusal(error: LinkError) -> String {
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
        LinkError::Unplayable(error) => super::files::unplayable(error),
        LinkError::Newer(version) => t!("link-newer", version = version),
    }
}

pub(super) fn damage(Damage { table, ghost }: Damage) -> String {
    let table = table.map(|error| match error {
        TableError::CutShort => t!("table-cut-short"),
        TableError::Changed => t!("table-changed"),
        TableError::Impossible => t!("table-impossible"),
    });
    // A cut or a change in the table takes the ghost with it.
    table.or(ghost.map(ghost_lost)).unwrap_or_default()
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
    sentences([t!("ghost-lost"), cause])
}
