//! What a tab's own history entry holds while Remember is off, so that a reload cannot undo a result in a race.

use serde::{Deserialize, Serialize};

use super::id::Id;
use super::journal::{GameRecord, Journal, Status};
use super::json;
use super::session::{Origin, Session};
use crate::group::{Nickname, ROUNDS};
use crate::record::Mark;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct TabMemory {
    pub name: Nickname,
    /// The latest games that others can have played too: finished ones, and those whose ghost was watched first.
    pub games: Vec<GameRecord>,
    /// Which of them is on the board.
    pub on_board: Option<Id>,
}

impl TabMemory {
    pub fn of(journal: &Journal, session: &Session, name: &Nickname, tab: Id) -> Self {
        let is_kept = |game: &&GameRecord| {
            let is_shared = game.tables.table.is_some() || game.kind.is_shared();
            let is_again = game.marks.contains(Mark::MinesKnown)
                && (game.kind.origin == Origin::Cleared || game.continues.is_some());
            let is_settled = game.is_finished() || game.status == Status::Unplayed && game.saw_mines;
            game.holder == tab && is_shared && is_settled && !is_again
        };
        let mut games: Vec<&GameRecord> = journal.games().filter(is_kept).collect();
        games.sort_by_key(|game| game.at);
        let games: Vec<_> = games.into_iter().rev().take(ROUNDS).cloned().collect();
        let on_board =
            games.iter().find(|game| game.id == session.id() && game.is_finished()).map(|game| game.id);
        Self { name: if games.is_empty() { Nickname::default() } else { name.clone() }, games, on_board }
    }

    pub fn read(text: &str) -> Self {
        let mut memory: Self = serde_json::from_str(text).unwrap_or_default();
        memory.games.retain(|game| game.is_possible() && game.fits_replay());
        memory
    }

    /// Empty where there is nothing to keep.
    pub fn to_text(&self) -> String {
        if self.games.is_empty() { String::new() } else { json::to_text(self) }
    }
}
