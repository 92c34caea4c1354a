//! The text that Copy link and Copy result put on the clipboard.

use super::session::Session;
use super::speech::{race, words};
use crate::game::State;
use crate::link;

/// Chat programs cut a message at about 2,000 characters.
const LONGEST_LINK: usize = 1800;

/// Where the page is served from.
#[derive(Clone, Debug)]
pub(super) struct Site {
    /// The page's address, without query or fragment.
    address: String,
}

#[derive(Clone, Debug)]
pub(super) struct Share {
    pub text: String,
    /// "Link" or "Result".
    pub name: &'static str,
    /// What the receiver gets.
    pub gives: String,
}

impl Site {
    pub fn new(address: String) -> Self {
        Self { address }
    }

    fn is_loopback(&self) -> bool {
        let host = self.address.split('/').nth(2).unwrap_or_default();
        let name = host.split(':').next().unwrap_or_default();
        let is_numeric = name.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit());
        host.starts_with("[::1]")
            || name.rsplit('.').next() == Some("localhost")
            || is_numeric && (name.starts_with("127.") || name == "0.0.0.0")
    }

    fn share(&self, name: &'static str, lead: &str, fragment: &str, gives: &str) -> Share {
        let local = if self.is_loopback() { " It works only on this computer." } else { "" };
        Share { text: format!("{lead}{}#{fragment}", self.address), name, gives: format!("{gives}{local}") }
    }

    pub fn link(&self, session: &Session) -> Share {
        self.share("Link", "", &link::to_board(session.board(), session.first), board_link_gives(session))
    }

    pub fn result(&self, session: &Session) -> Share {
        let answers = session.race.as_ref().map(|race| race.score);
        let ghost = session.score().map(|_| link::to_result(&session.record, session.game.layout(), answers));
        let (board, lead) = (link::to_board(session.board(), session.first), summary(session));
        match ghost {
            Some(ghost) if self.address.len() + 1 + ghost.len() <= LONGEST_LINK => {
                let gives = "The link gives exactly this board, and your ghost to race.";
                self.share("Result", &(lead + "Race my ghost:\n"), &ghost, gives)
            }
            Some(_) => {
                let gives =
                    "The link gives exactly this board. The ghost was left out: it is too long for a link.";
                self.share("Result", &lead, &board, gives)
            }
            None => self.share("Result", &lead, &board, board_link_gives(session)),
        }
    }
}

fn board_link_gives(session: &Session) -> &'static str {
    match session.first {
        Some(_) => "The link gives exactly this board.",
        None => "Until a cell is open, the link gives other mines.",
    }
}

/// Whole lines that say how the game went.
fn summary(session: &Session) -> String {
    let (setup, mut time) = (session.board().setup, words::seconds(session.record.millis()));
    let race_time = session.score().map(|score| words::seconds(score.race_millis));
    if let Some(race_time) = race_time.filter(|race_time| *race_time != time) {
        time += &format!(", race time {race_time}");
    }
    let progress = words::progress(session.game.opened(), setup);
    let how = match session.game.state() {
        State::Won => format!("won in {time}"),
        State::Lost => format!("lost at {progress} after {time}"),
        State::Ready | State::Playing => format!("under way, {progress} open"),
    };
    let marks = race::marks(session.record.marks);
    let mut text = format!("Minesweeper, {}: {how}{marks}.\n", words::board(session.board()));
    if let Some((score, raced)) = session.score().zip(session.race.as_ref()) {
        text += &race::verdict(("this reply", score), ("the challenge", raced.score), setup);
        text.push('\n');
    }
    text
}
