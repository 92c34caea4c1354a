//! Sending the board on show, or its result: to the clipboard, to the share sheet or to a file.

use super::displayed::Displayed;
use super::files::BOARD_FILE;
use super::output::{Download, Output};
use super::race::{Race, Ranking};
use super::session::Session;
use crate::deal::Board;
use crate::game::State;
use crate::record::Marks;
use crate::standings::Name;
use crate::{link, mbf};

/// Chat programs cut a message at about this many characters.
pub const LONGEST_MESSAGE: usize = 2000;
/// A link keeps its ghost only where that leaves room for the longest words before it.
const LONGEST_WITH_GHOST: usize = LONGEST_MESSAGE - 600;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShareKind {
    Link,
    Result,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SharingIntent {
    Copy(ShareKind),
    /// Sends the result through the browser's share sheet.
    Share,
    /// Whether the clipboard took the text.
    Copied(bool),
    SaveBoard,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SharingEvent {
    Sending(ShareKind),
    Copied { share: Share, is_taken: bool },
    BoardSaved,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SharingCommand {
    /// Word this, write it to the clipboard, and answer with `Copied`.
    Copy(Share),
    /// Word this, and offer it to the share sheet.
    Share(Share),
    Download(Download),
}

/// What the receiver of a link gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkContents {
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
    pub contents: LinkContents,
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

    pub fn update(
        &mut self,
        intent: SharingIntent,
        displayed: Displayed<'_>,
        name: &Name,
    ) -> Output<SharingEvent, SharingCommand> {
        match intent {
            SharingIntent::Copy(kind) => {
                let share = if kind == ShareKind::Result {
                    self.result(displayed, name)
                } else {
                    self.board(displayed)
                };
                self.on_its_way = Some(share.clone());
                Output::event(SharingEvent::Sending(kind)).with(SharingCommand::Copy(share))
            }
            SharingIntent::Share => Output::event(SharingEvent::Sending(ShareKind::Result))
                .with(SharingCommand::Share(self.result(displayed, name))),
            SharingIntent::Copied(is_taken) => {
                Output::of(self.on_its_way.take().map(|share| SharingEvent::Copied { share, is_taken }))
            }
            SharingIntent::SaveBoard => {
                let Some((_, layout)) = displayed.opening() else { return Output::default() };
                let file = Download { name: BOARD_FILE, bytes: mbf::write(layout) };
                Output::event(SharingEvent::BoardSaved).with(SharingCommand::Download(file))
            }
        }
    }

    fn board(&self, displayed: Displayed<'_>) -> Share {
        let contents =
            if displayed.opening().is_some() { LinkContents::Board } else { LinkContents::OtherMines };
        Share { result: None, link: self.link(&displayed.code()), contents, is_local: self.is_loopback() }
    }

    fn result(&self, displayed: Displayed<'_>, name: &Name) -> Share {
        let (board, race) = (self.board(displayed), displayed.race(name));
        if let Displayed::Own(game, _) = displayed {
            return self.own_result(game, race.unwrap_or_default(), name, board);
        }
        // A file's result is not the player's to claim, so the link goes with no words.
        let link =
            |(race, (first, layout)): (Race, _)| self.link(&race.link(displayed.board(), first, layout));
        match race.zip(displayed.opening()).map(link).filter(|link| link.len() <= LONGEST_MESSAGE) {
            Some(link) => Share { link, contents: LinkContents::FileGhost, ..board },
            None => board,
        }
    }

    fn own_result(&self, game: &Session, mut race: Race, name: &Name, board: Share) -> Share {
        let own = race.result_of(game, name);
        own.iter().for_each(|own| race.enter(own.clone()));
        let result = Some(GameResult {
            board: game.board(),
            state: game.game().state(),
            millis: game.score().map_or(game.record().millis(), |score| score.race_millis),
            opened: game.game().opened(),
            marks: game.record().marks,
            ranking: Ranking::new(race.table(), game.racer_id(), name),
        });
        let Some((first, layout)) = game.first().zip(game.layout()).filter(|_| !race.is_empty()) else {
            return Share { result, ..board };
        };
        let link =
            |ghost| self.link(&link::to_table_with(game.board(), Some(layout), first, race.table(), ghost));
        // The result that stands is the loss, and this game is not its replay.
        let own = own.filter(|_| !game.is_played_on());
        let with_ghost =
            own.map(|own| link(Some(link::Ghost { racer: own.id, record: game.record(), layout })));
        let (link, contents) = match with_ghost {
            Some(link) if link.len() <= LONGEST_WITH_GHOST => (link, LinkContents::StandingsAndGhost),
            Some(_) => (link(None), LinkContents::StandingsAsGhostIsTooLong),
            None => (link(None), LinkContents::Standings),
        };
        Share { result, link, contents, ..board }
    }

    fn link(&self, fragment: &str) -> String {
        format!("{}#{fragment}", self.address)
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
