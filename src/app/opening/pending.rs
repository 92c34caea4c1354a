//! A board that the player has asked for, and where it was found.

use crate::app::daily::Day;
use crate::app::id::Id;
use crate::app::journal::{BoardCode, Journal};
use crate::app::session::{Origin, Session};
use crate::layout::Layout;
use crate::link::Link;

#[derive(Clone, Debug, PartialEq)]
pub struct PendingBoard {
    pub code: BoardCode,
    /// The links to it that bring results.
    pub results: Vec<Link>,
    /// Whether the chat that it came in had links to other boards.
    pub has_other_boards: bool,
    /// Whether the page opened at its link, so that the player has yet to act in this tab.
    pub is_from_page_load: bool,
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
    /// The last of `links` names the board.
    pub(super) fn of(links: Vec<Link>, is_from_page_load: bool) -> Option<Self> {
        let code = BoardCode::of(links.last()?);
        let has_other_boards = links.iter().any(|link| BoardCode::of(link) != code);
        let brings_results =
            |link: &Link| BoardCode::of(link) == code && (link.replay.is_some() || link.table.is_some());
        let results = links.into_iter().filter(brings_results).collect();
        Some(Self { code, results, has_other_boards, is_from_page_load })
    }

    pub(in crate::app) fn origin(&self) -> Origin {
        if Day::of(self.code.board).is_some() { Origin::Daily } else { Origin::Shared }
    }

    /// A daily or a race is played once. A bare board can be played again.
    pub(in crate::app) fn is_played_once(&self) -> bool {
        self.origin() == Origin::Daily || !self.results.is_empty()
    }

    pub(super) fn is_board_of(&self, game: &Session) -> bool {
        self.code.board == game.board() && [game.first(), game.record().given].contains(&self.code.first)
    }
}

/// The player's first game on a board, if it can be brought back in the place of `current`.
pub fn earlier_game(code: BoardCode, current: &Session, journal: &Journal) -> Option<Id> {
    let record = journal.first_game_on(code).filter(|record| record.id != current.id())?;
    record.session().map(|game| game.id())
}
