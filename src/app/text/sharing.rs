//! The text that is copied, and what is said of sending it.

use super::message::Message;
use super::words::{self, sentences};
use super::{group, race};
use crate::app::files::BOARD_FILE;
use crate::app::sharing::{GameResult, LONGEST_MESSAGE, LinkContents, Share, SharingEvent};
use crate::game::State;
use crate::group::Nickname;
use crate::record::Mark;
use crate::t;

const MEDALS: [&str; race::PODIUM] = ["🥇", "🥈", "🥉"];

#[deny(clippy::wildcard_enum_match_arm)]
pub(super) fn message(event: &SharingEvent) -> Option<Message> {
    Some(match event {
        SharingEvent::Sending(_) => return None,
        SharingEvent::Copied { share, refused } => {
            let is_taken = refused.is_none();
            let is_from_result =
                is_taken && share.result.as_ref().is_some_and(|result| result.state.is_over());
            let text = copied(share, is_taken);
            if is_from_result { Message::shown(text) } else { Message::by_tools(text) }
        }
        SharingEvent::BoardSaved => {
            Message::by_tools(t!("board-saved", file = BOARD_FILE.to_owned())).or_in_dialog()
        }
    })
}

/// What was played, a short ranking and an invitation, and then the link on a line of its own.
pub fn clipboard_text(share: &Share) -> String {
    let mut lines = share.result.as_ref().map(result_lines).unwrap_or_default();
    lines.extend(share.result.as_ref().map(|result| match result.state {
        State::Won => t!("share-invitation-won"),
        State::Lost => t!("share-invitation-lost"),
        State::Ready | State::Playing => t!("share-invitation"),
    }));
    // The link holds all that the lines say, so they make way for it. The invitation goes last.
    let length = |lines: &[String]| lines.iter().map(|line| line.encode_utf16().count() + 1).sum::<usize>();
    while length(&lines) + share.link.len() > LONGEST_MESSAGE && !lines.is_empty() {
        lines.remove(lines.len().saturating_sub(2));
    }
    lines.push(share.link.clone());
    // A chat has its own line breaks, and a search of it should find a plain space.
    lines.join("\n").replace('\u{a0}', " ")
}

/// Chats give a meaning to most punctuation, as in `@everyone`, `*bold*` or `example.com`, and none to a middle dot.
fn chat_name(name: &Nickname) -> String {
    let harmless = |symbol: char| match symbol {
        '-' => '\u{2011}',
        '\'' => '’',
        _ if symbol.is_ascii_punctuation() || matches!(symbol, '＠' | '＃') => '·',
        _ => symbol,
    };
    words::isolated(&Nickname::new(&name.as_str().chars().map(harmless).collect::<String>()))
}

fn result_lines(result: &GameResult) -> Vec<String> {
    let (ranking, setup) = (&result.ranking, result.board.setup);
    let is_alone = ranking.rival().is_none() && (result.stands || ranking.rows.is_empty());
    let is_in_table =
        ranking.player().is_some() && (result.stands || ranking.own.is_none() || ranking.is_own_passed_over);
    let heading = match is_in_table && !is_alone {
        true => {
            t!("share-group", board = words::board(result.board, result.grade), racers = ranking.rows.len())
        }
        false => own_result(result),
    };
    let rows = ranking.rows.iter().enumerate();
    let rows =
        rows.filter(|&(line, row)| !is_alone && (line < race::PODIUM || row.is_player)).map(|(_, row)| {
            let is_earned = row.score.won && !row.score.marks.contains(Mark::MinesKnown);
            let medal = MEDALS.get(row.place - 1).filter(|_| is_earned);
            // Markdown would take "4." or "4)" for a list, and number it anew.
            let place = match medal {
                Some(&medal) => medal.into(),
                None if row.score.won => format!("({})", row.place),
                None => "💥".to_owned(),
            };
            let (name, score) =
                (chat_name(&row.name), race::marked(race::score(row.score, setup), row.score.marks));
            match row.is_player {
                true => t!("share-own-row", place = place, name = name, score = score),
                false => t!("share-row", place = place, name = name, score = score),
            }
        });
    let streak =
        result.streak.filter(|&days| days > 0).map(|days| format!("🔥 {}", t!("daily-streak", days = days)));
    let group = Some(sentences(group::summary(ranking, chat_name))).filter(|line| !line.is_empty());
    [format!("💣 {heading}")]
        .into_iter()
        .chain(rows)
        .chain(streak)
        .chain(group)
        .chain(race::full_table(ranking, chat_name))
        .collect()
}

fn own_result(result: &GameResult) -> String {
    let (board, time) = (
        words::board(result.board, result.grade),
        race::marked(words::race_time(result.millis), result.marks),
    );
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
        LinkContents::PartOfStandings => t!("gives-part-of-standings"),
        LinkContents::FileGhost => t!("gives-file-ghost"),
        LinkContents::StandingsAsGhostIsTooLong => t!("gives-board-without-ghost"),
    };
    sentences([lead, gives].into_iter().chain(share.is_local.then(|| t!("link-is-local"))))
}
