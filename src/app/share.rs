//! The text that Copy link and Copy result put on the clipboard.

use super::session::Session;
use super::speech::words;
use crate::game::State;
use crate::link;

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
        let lead = format!("{}\n", summary(session));
        self.share(
            "Result",
            &lead,
            &link::to_board(session.board(), session.first),
            board_link_gives(session),
        )
    }
}

fn board_link_gives(session: &Session) -> &'static str {
    match session.first {
        Some(_) => "The link gives exactly this board.",
        None => "Until a cell is open, the link gives other mines.",
    }
}

fn summary(session: &Session) -> String {
    let time = words::seconds(session.record.millis());
    let progress = words::progress(session.game.opened(), session.board().setup);
    let how = match session.game.state() {
        State::Won => format!("won in {time}"),
        State::Lost => format!("lost at {progress} after {time}"),
        State::Ready | State::Playing => format!("under way, {progress} open"),
    };
    format!("Minesweeper, {}: {how}.", words::board(session.board()))
}
