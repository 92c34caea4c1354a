//! Sending the board on show, or its result: to the clipboard, to the share sheet or to a file.

use super::displayed::Displayed;
use super::files::BOARD_FILE;
use super::journal::BoardCode;
use super::output::{Download, Output};
use super::race::{Race, Ranking};
use super::session::Session;
use crate::deal::{Board, Grade};
use crate::game::State;
use crate::group::Nickname;
use crate::link::{self, Link};
use crate::mbf;
use crate::record::Marks;

/// Chat programs cut a message at about this many characters.
pub const LONGEST_MESSAGE: usize = 2000;
/// A link keeps its ghost only where that leaves room for the longest words before it.
const LONGEST_WITH_GHOST: usize = LONGEST_MESSAGE - 600;
/// Beyond this a link drops results, to leave room for a few words.
const LONGEST_LINK: usize = LONGEST_MESSAGE - 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShareKind {
    Link,
    Result,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SharingIntent {
    Copy(ShareKind),
    /// Sends the result through the browser's share sheet.
    Share,
    /// With the text, where the clipboard refused it.
    Copied(Option<String>),
    SaveBoard,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SharingEvent {
    Sending(ShareKind),
    Copied { share: Box<Share>, refused: Option<String> },
    BoardSaved,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SharingCommand {
    /// Word this, write it to the clipboard, and answer with `Copied`.
    Copy(Box<Share>),
    /// Word this, and offer it to the share sheet.
    Share(Box<Share>),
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
    /// The table was too long for a message.
    PartOfStandings,
    /// The replay in a file, as a ghost.
    FileGhost,
}

/// How a game went, or is going.
#[derive(Clone, Debug, PartialEq)]
pub struct GameResult {
    pub board: Board,
    pub grade: Option<Grade>,
    pub state: State,
    /// The race time, where there is one.
    pub millis: u32,
    pub opened: usize,
    pub marks: Marks,
    /// Whether it is the player's result in the table.
    pub stands: bool,
    /// The run of dailies, where this is one and the device remembers it.
    pub streak: Option<u32>,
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

/// What sharing reads and never changes.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub displayed: Displayed<'a>,
    /// The race of the game on show, with the player's result in it.
    pub race: Option<&'a Race>,
    pub name: &'a Nickname,
    pub streak: Option<u32>,
}

#[derive(Debug)]
pub(super) struct Sharing {
    /// The page's address, without query or fragment.
    address: String,
    on_its_way: Option<Box<Share>>,
}

impl Sharing {
    pub fn new(address: String) -> Self {
        Self { address, on_its_way: None }
    }

    pub fn update(
        &mut self,
        intent: SharingIntent,
        context: Context<'_>,
    ) -> Output<SharingEvent, SharingCommand> {
        let displayed = context.displayed;
        match intent {
            SharingIntent::Copy(kind) => {
                let is_result = kind == ShareKind::Result;
                let share = Box::new(if is_result { self.result(context) } else { self.board(context) });
                self.on_its_way = Some(share.clone());
                Output::event(SharingEvent::Sending(kind)).with(SharingCommand::Copy(share))
            }
            SharingIntent::Share => Output::event(SharingEvent::Sending(ShareKind::Result))
                .with(SharingCommand::Share(Box::new(self.result(context)))),
            SharingIntent::Copied(refused) => {
                let copied = |share| SharingEvent::Copied { share, refused };
                Output::of(self.on_its_way.take().map(copied))
            }
            SharingIntent::SaveBoard => {
                let Some((_, layout)) = displayed.opening() else { return Output::default() };
                let file = Download { name: BOARD_FILE, bytes: mbf::write(layout) };
                Output::event(SharingEvent::BoardSaved).with(SharingCommand::Download(file))
            }
        }
    }

    fn board(&self, Context { displayed, race, .. }: Context<'_>) -> Share {
        let board = displayed.link();
        let rematch = race.filter(|race| race.ranking().is_in_board_link());
        let (link, contents) = match (rematch, displayed.opening()) {
            (Some(race), _) => self.with_table(&board, race),
            (None, Some(_)) => (self.link(&link::to_plain(&board)), LinkContents::Board),
            (None, None) => (self.link(&link::to_plain(&board)), LinkContents::OtherMines),
        };
        Share { result: None, link, contents, is_local: self.is_loopback() }
    }

    fn result(&self, context: Context<'_>) -> Share {
        let board = self.board(context);
        let file = match context.displayed {
            Displayed::Own(game, _) => return self.own_result(game, context, board),
            Displayed::File(file) => file,
        };
        // A file's result is not the player's to claim, so the link goes with no words.
        let link = file.challenge(context.name).and_then(|link| {
            Some(self.link(&link::to_group(&link, &link.to_group(None)?, Some((&file.record, &file.layout)))))
        });
        match link.filter(|link| link.len() <= LONGEST_MESSAGE) {
            Some(link) => Share { link, contents: LinkContents::FileGhost, ..board },
            None => board,
        }
    }

    fn own_result(&self, game: &Session, Context { race, streak, .. }: Context<'_>, plain: Share) -> Share {
        let ranking = race.map(|race| race.ranking().clone()).unwrap_or_default();
        // An earlier game on this board may be the one that stands.
        let stands = !ranking.is_own_passed_over
            && game.result().zip(ranking.own.as_ref()).is_some_and(|(it, own)| it.is_same_result(own));
        // After Undo the loss is the result, whatever came of playing on.
        let loss = ranking.own.as_ref().filter(|_| game.is_played_on()).map(|own| own.score);
        let result = Some(GameResult {
            board: game.board(),
            grade: game.kind().grade,
            state: loss.map_or(game.game().state(), |loss| if loss.won { State::Won } else { State::Lost }),
            millis: loss.or(game.score()).map_or(game.record().millis(), |score| score.race_millis),
            opened: loss.map_or(game.game().opened(), |loss| loss.opened),
            marks: loss.map_or(game.record().marks, |loss| loss.marks),
            stands: stands || loss.is_some(),
            streak,
            ranking,
        });
        let Some(race) = race else { return Share { result, ..plain } };
        let (board, ghost) =
            (BoardCode::of_game(game).link(game.kind().grade), game.layout().filter(|_| stands));
        let with_ghost = ghost
            .map(|layout| self.link(&link::to_group(&board, race.group(), Some((game.record(), layout)))));
        let (link, contents) = match (with_ghost, self.with_table(&board, race)) {
            (Some(link), _) if link.len() <= LONGEST_WITH_GHOST => (link, LinkContents::StandingsAndGhost),
            (Some(_), (link, LinkContents::Standings)) => (link, LinkContents::StandingsAsGhostIsTooLong),
            (_, without_ghost) => without_ghost,
        };
        Share { result, link, contents, ..plain }
    }

    /// The link with as much of the table as fits, and always with the player's own result.
    fn with_table(&self, board: &Link, race: &Race) -> (String, LinkContents) {
        let (mut group, mut contents) = (race.group().clone(), LinkContents::Standings);
        loop {
            let link = self.link(&link::to_group(board, &group, None));
            if link.len() <= LONGEST_LINK || !group.shed(|entry| race.ranking().own.as_ref() == Some(entry)) {
                return (link, contents);
            }
            contents = LinkContents::PartOfStandings;
        }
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
