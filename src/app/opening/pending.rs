//! A board that the player has asked for, and where it was found.

use crate::app::id::Id;
use crate::app::journal::{BoardCode, Journal};
use crate::app::session::{GameKind, Origin, Session};
use crate::daily::Day;
use crate::deal::Grade;
use crate::group::Group;
use crate::layout::Layout;
use crate::link::Chat;

#[derive(Clone, Debug, PartialEq)]
pub struct PendingBoard {
    pub code: BoardCode,
    pub kind: GameKind,
    /// Whether its code is only where the search for one of that grade starts.
    pub is_search: bool,
    pub links: Links,
    /// Whether they bring results to it.
    pub has_results: bool,
    /// Whether the chat that it came in had links to other boards.
    pub has_other_boards: bool,
    /// Whether the page opened at its link, so that the player has yet to act in this tab.
    pub is_from_page_load: bool,
}

/// What a board came in.
#[derive(Clone, Debug, PartialEq)]
pub enum Links {
    /// It has nothing but the board.
    Plain,
    /// The first part of the page reads only an address's board, and leaves the rest to the later one.
    Address(String),
    Read(Box<Chat>),
    /// It is a rematch of the board in play in this table.
    Rematch(Box<Group>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Found {
    OnBoard,
    /// The player has a game on it already.
    InJournal(Id),
    /// Its mines are laid, unless it has no first cell.
    New(Option<Layout>),
}

impl PendingBoard {
    pub(super) fn new(code: BoardCode, grade: Option<Grade>, links: Links) -> Self {
        let origin = if Day::of(code.board).is_some() { Origin::Daily } else { Origin::Shared };
        Self {
            code,
            kind: GameKind { grade, ..origin.into() },
            is_search: false,
            links,
            has_results: false,
            has_other_boards: false,
            is_from_page_load: false,
        }
    }

    /// A daily or a race is played once. A bare board can be played again.
    pub(in crate::app) fn is_played_once(&self) -> bool {
        self.kind.origin == Origin::Daily || self.has_results
    }

    pub(super) fn is_board_of(&self, game: &Session) -> bool {
        self.code.board == game.board() && [game.first(), game.record().given].contains(&self.code.first)
    }
}

/// The player's first game on a board, if it can be brought back in the place of `current`.
pub fn earlier_game(code: BoardCode, current: &Session, journal: &Journal) -> Option<Id> {
    let record = journal.first_game_on(code).filter(|record| record.id != current.id())?;
    record.replay.is_some().then_some(record.id)
}
