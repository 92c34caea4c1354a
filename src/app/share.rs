//! What Copy link and Copy result put on the clipboard.

use super::command::Command;
use super::event::Event;
use super::play::Session;
use super::race::Ranking;
use super::turn::Turn;
use crate::deal::Board;
use crate::game::State;
use crate::link;
use crate::record::Marks;
use crate::standings::Name;

/// Chat programs cut a message at about this many characters.
pub const LONGEST_MESSAGE: usize = 2000;
/// A link keeps its ghost only where that leaves room for the longest words before it.
const LONGEST_WITH_GHOST: usize = LONGEST_MESSAGE - 600;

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
    Standings,
    StandingsAndGhost,
    StandingsAsGhostIsTooLong,
    /// The replay in a file, as a ghost.
    FileGhost,
}

/// How a game went, or is going.
#[derive(Clone, Debug, PartialEq)]
pub struct GameResult {
    pub board: Board,
    pub state: State,
    /// The race time, where there is one.
    pub millis: u32,
    pub opened: usize,
    pub marks: Marks,
    pub ranking: Ranking,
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

    pub fn copy(&mut self, kind: ShareKind, game: &Session, name: &Name, turn: &mut Turn) {
        let share = if kind == ShareKind::Result { self.result(game, name) } else { self.board(game) };
        turn.command(Command::Copy(share.clone()));
        turn.emit(Event::Sending(kind));
        self.on_its_way = Some(share);
    }

    pub fn share(&self, game: &Session, name: &Name, turn: &mut Turn) {
        turn.command(Command::Share(self.result(game, name)));
        turn.emit(Event::Sending(ShareKind::Result));
    }

    fn board(&self, game: &Session) -> Share {
        let gives = if game.first().is_some() { Gives::Board } else { Gives::OtherMines };
        Share { result: None, link: self.link(&game.code()), gives, is_local: self.is_loopback() }
    }

    /// A file's result is not the player's to claim, so the link goes with no words.
    fn file_race(&self, game: &Session) -> Share {
        let link = game.race().and(game.address()).map(|fragment| self.link(&fragment));
        match link.filter(|link| link.len() <= LONGEST_MESSAGE) {
            Some(link) => Share { link, gives: Gives::FileGhost, ..self.board(game) },
            None => self.board(game),
        }
    }

    fn result(&self, game: &Session, name: &Name) -> Share {
        if game.file_player.is_some() {
            return self.file_race(game);
        }
        let (mut race, own) = (game.race().cloned().unwrap_or_default(), game.own_result(name));
        own.iter().for_each(|own| race.enter(own.clone()));
        let result = Some(GameResult {
            board: game.board(),
            state: game.game().state(),
            millis: game.score().map_or(game.record().millis(), |score| score.race_millis),
            opened: game.game().opened(),
            marks: game.record().marks,
            ranking: Ranking::new(race.table(), game.racer_id(), name),
        });
        let Some((first, layout)) = game.first().zip(game.game().layout()).filter(|_| !race.is_empty())
        else {
            return Share { result, ..self.board(game) };
        };
        let link =
            |ghost| self.link(&link::to_table_with(game.board(), Some(layout), first, race.table(), ghost));
        // The result that stands is the loss, and this game is not its replay.
        let own = own.filter(|_| !game.is_played_on());
        let with_ghost =
            own.map(|own| link(Some(link::Ghost { racer: own.id, record: game.record(), layout })));
        let (link, gives) = match with_ghost {
            Some(link) if link.len() <= LONGEST_WITH_GHOST => (link, Gives::StandingsAndGhost),
            Some(_) => (link(None), Gives::StandingsAsGhostIsTooLong),
            None => (link(None), Gives::Standings),
        };
        Share { result, link, gives, is_local: self.is_loopback() }
    }

    fn link(&self, fragment: &str) -> String {
        format!("{}#{fragment}", self.address)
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
