//! Which results in a table are the player's.

use super::Context;
use crate::app::journal::{BoardCode, GameRecord};
use crate::app::session::Session;
use crate::group::{Entry, Group, Nickname};

pub(super) struct Own<'a> {
    pub session: &'a Session,
    pub name: &'a Nickname,
    /// Their first finished game on this board. No later one enters a table.
    pub result: Option<Entry>,
    /// The results of their games in races, and whether each was played in this tab.
    played: Vec<(Entry, bool)>,
}

impl<'a> Own<'a> {
    pub fn of(Context { session, journal, name, tab, .. }: Context<'a>) -> Self {
        let earlier = journal.first_game_on(BoardCode::of_game(session)).and_then(GameRecord::result);
        let result = earlier.or_else(|| session.result());
        let raced = journal.games().filter(|game| game.tables.table.is_some());
        let played = raced.filter_map(|game| Some((game.result()?, game.holder == tab)));
        Self {
            session,
            name,
            played: result.iter().map(|it| (it.clone(), true)).chain(played).collect(),
            result,
        }
    }

    pub fn has_played(&self, entry: &Entry) -> bool {
        self.played.iter().any(|(own, _)| own.is_same_result(entry))
    }

    /// Whether the result is the player's: they played it here, or it has their name.
    pub fn is_own(&self, entry: &Entry) -> bool {
        self.has_played(entry) || entry.name.is_same_person(self.name)
    }

    /// Any other result under the old name may be someone else's, or be known to friends by that name.
    pub fn may_rename(&self, entry: &Entry) -> bool {
        self.played
            .iter()
            .any(|(own, is_of_tab)| own.is_same_result(entry) && (*is_of_tab || entry.name.is_empty()))
    }

    /// Whether the player's name would make one of their results, and someone else's on its board, one person's.
    pub fn would_displace(&self, group: &Group) -> bool {
        group.rounds().iter().map(|round| round.entries()).any(|entries| {
            let has_name = |entry: &Entry| entry.name.is_same_person(self.name);
            entries.iter().any(|entry| self.may_rename(entry) && !has_name(entry))
                && entries.iter().any(|entry| has_name(entry) && !self.has_played(entry))
        })
    }
}
