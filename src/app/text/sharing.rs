//! The text that is copied, and what is said of sending it.

use super::message::Message;
use super::race;
use super::words::{self, sentences};
use crate::app::files::BOARD_FILE;
use crate::app::sharing::{GameResult, LONGEST_MESSAGE, LinkContents, Share, SharingEvent};
use crate::game::State;
use crate::record::Mark;
use crate::t;

const MEDALS: [&str; race::PODIUM] = ["🥇", "🥈", "🥉"];

#[deny(clippy::wildcard_enum_match_arm)]
pub(super) fn message(event: &SharingEvent) -> Option<Message> {
    Some(match event {
        SharingEvent::Sending(_) => return None,
        SharingEvent::Copied { share, is_taken } => {
            let is_from_result =
                *is_taken && share.result.as_ref().is_some_and(|result| result.state.is_over());
            let text = copied(share, *is_taken);
            if is_from_result { Message::shown(text) } else { Message::by_tools(text) }
        }
        SharingEvent::BoardSaved => {
            Message::by_tools(t!("board-saved", file = BOARD_FILE.to_owned())).or_in_dialog()
        }
    })
}

/// A few short lines, and then the link on one of its own.
pub fn clipboard_text(share: &Share) -> String {
    let mut lines = share.result.as_ref().map(result_lines).unwrap_or_default();
    lines.extend((share.contents == LinkContents::StandingsAndGhost).then(|| t!("share-race-my-ghost")));
    // The link holds all that the lines say, so they make way for it.
    let length = |lines: &[String]| lines.iter().map(|line| line.chars().count() + 1).sum::<usize>();
    while length(&lines) + share.link.len() > LONGEST_MESSAGE && lines.pop().is_some() {}
    lines.push(share.link.clone());
    // A chat has its own line breaks, and a search of it should find a plain space.
    lines.join("\n").replace('\u{a0}', " ")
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

fn copied(share: &Share, is_taken: bool) -> String {
    let lead = match (is_taken, &share.result) {
        (false, _) => t!("clipboard-refused"),
        (true, None) => t!("link-copied"),
        (true, Some(_)) => t!("result-copied"),
    };
    let gives = match share.contents {
        LinkContents::OtherMines => t!("gives-other-mines"),
        LinkContents::Board => t!("gives-board"),
        LinkContents::Standings => t!("gives-standings"),
        LinkContents::StandingsAndGhost => t!("gives-board-and-ghost"),
        LinkContents::FileGhost => t!("gives-file-ghost"),
        LinkContents::StandingsAsGhostIsTooLong => t!("gives-board-without-ghost"),
    };
    sentences([lead, gives].into_iter().chain(share.is_local.then(|| t!("link-is-local"))))
}
