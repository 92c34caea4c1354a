//! What Copy link and Copy result put on the clipboard.

use super::command::Command;
use super::event::Event;
use super::play::Session;
use super::race::Comparison;
use super::turn::Turn;
use crate::deal::Board;
use crate::game::State;
use crate::link;
use crate::record::Marks;

/// Chat programs cut a message at about 2,000 characters.
const LONGEST_LINK: usize = 1800;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShareKind {
    Link,
    Result,
}

/// What the receiver of a link gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gives {
    OtherMines,
    Board,
    BoardAndGhost,
    BoardAsGhostIsTooLong,
}

/// How a game went, or is going.
#[derive(Clone, Debug, PartialEq)]
pub struct GameResult {
    pub board: Board,
    pub state: State,
    pub millis: u32,
    pub race_millis: Option<u32>,
    pub opened: usize,
    pub marks: Marks,
    pub comparison: Option<Comparison>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Share {
    pub result: Option<GameResult>,
    pub link: String,
    pub gives: Gives,
    /// Whether the link works only on this computer.
    pub is_local: bool,
}

#[derive(Debug)]
pub(super) struct Sharing {
    /// The page's address, without query or fragment.
    address: String,
    on_its_way: Option<Share>,
}

impl Sharing {
    pub fn new(address: String) -> Self {
        Self { address, on_its_way: None }
    }

    pub fn copy(&mut self, kind: ShareKind, session: &Session, turn: &mut Turn) {
        let result = (kind == ShareKind::Result).then(|| result(session));
        let answers = session.race().map(|race| race.ghost_score());
        let ghost = (result.as_ref().and(session.score()))
            .map(|_| link::to_result(session.record(), session.game().layout(), answers));
        let (fragment, gives) = match ghost {
            Some(ghost) if self.address.len() + 1 + ghost.len() <= LONGEST_LINK => {
                (ghost, Gives::BoardAndGhost)
            }
            Some(_) => (session.code(), Gives::BoardAsGhostIsTooLong),
            None if session.first().is_some() => (session.code(), Gives::Board),
            None => (session.code(), Gives::OtherMines),
        };
        let link = format!("{}#{fragment}", self.address);
        let share = Share { result, link, gives, is_local: self.is_loopback() };
        turn.command(Command::Copy(share.clone()));
        turn.emit(Event::Copying);
        self.on_its_way = Some(share);
    }

    pub fn copied(&mut self, is_taken: bool, turn: &mut Turn) {
        if let Some(share) = self.on_its_way.take() {
            turn.emit(Event::Copied { share, is_taken });
        }
    }

    fn is_loopback(&self) -> bool {
        let host = self.address.split('/').nth(2).unwrap_or_default();
        let name = host.split(':').next().unwrap_or_default();
        let is_numeric = name.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit());
        host.starts_with("[::1]")
            || name.rsplit('.').next() == Some("localhost")
            || is_numeric && (name.starts_with("127.") || name == "0.0.0.0")
    }
}

fn result(session: &Session) -> GameResult {
    GameResult {
        board: session.board(),
        state: session.game().state(),
        millis: session.record().millis(),
        race_millis: session.score().map(|score| score.race_millis),
        opened: session.game().opened(),
        marks: session.record().marks,
        comparison: session.score().zip(session.race()).map(|(score, race)| race.reply_with(score)),
    }
}
