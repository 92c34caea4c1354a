//! Which table a race shows, and so sends: the one that was opened or pasted, with the player's own results.
//!
//! The page cannot know which chat a table belongs to. So any other that it knows is only offered, by its names.

use super::own::Own;
use super::ranking::people;
use super::state::OtherTable;
use super::{Brought, Context, Ghost, Race};
use crate::app::journal::{BoardCode, GameRecord, SavedTables};
use crate::group::{Entry, Group, Nickname};

/// How many of the journal's races are searched for other tables: some weeks' worth.
const RECENT_RACES: usize = 32;

/// The journal's tables that could be of this game's match or week, the latest first.
pub(super) fn saved_tables(Context { session, journal, .. }: Context<'_>) -> Vec<OtherTable> {
    let code = BoardCode::of_game(session);
    let on_board = journal.latest_races(|game| game.board == code);
    let others =
        journal.latest_races(|game| game.board != code && game.board.board.setup == code.board.setup);
    let tables = |game: &GameRecord| {
        game.groups().map(|group| OtherTable { group, is_on_board: game.board == code }).collect::<Vec<_>>()
    };
    on_board.chain(others).take(RECENT_RACES).flat_map(tables).collect()
}

/// The results in `other` that `table` lacks, and would have room for.
fn news(table: &Group, other: &Group) -> Group {
    let mut joined = table.clone();
    joined.merge(other);
    joined.only(|entry| {
        !table.entries().any(|(_, known)| known.is_same_result(entry) && known.name == entry.name)
    })
}

impl Race {
    /// Puts the table that was brought on show. The one before it becomes an offer.
    pub(super) fn show(&mut self, brought: Brought, context: Context<'_>, own: &Own<'_>) {
        let Some(table) = brought.group.or_else(|| Some(Self::empty(context.session)?.group)) else { return };
        let before = std::mem::replace(&mut self.group, table);
        self.others.insert(0, OtherTable { group: before, is_on_board: true });
        (self.saved.opened_at, self.sends_only_own, self.met) =
            (context.environment.wall, false, brought.results);
        self.take_ghost(brought.ghost, own);
        self.look_at_other_tables(context, own);
    }

    /// Takes the player's own results from every known table, and keeps those tables that have more to offer.
    pub(super) fn look_at_other_tables(&mut self, context: Context<'_>, own: &Own<'_>) {
        let known = std::mem::take(&mut self.others).into_iter().chain(saved_tables(context));
        let known: Vec<_> = known.filter_map(|other| Some((other.fitted_to(&self.group)?, other))).collect();
        for (fitted, _) in &known {
            self.group.merge_results(fitted, |entry| own.has_played(entry));
        }
        for (fitted, other) in known {
            let adds_to = |table: &Group, other: &Group| {
                news(table, other).entries().any(|(_, it)| !own.has_played(it))
            };
            let as_offered =
                |offer: &OtherTable| offer.fitted_to(&self.group).unwrap_or_else(|| self.group.clone());
            if adds_to(&self.group, &fitted)
                && self.others.iter().all(|offer| adds_to(&as_offered(offer), &fitted))
            {
                self.others.retain(|offer| adds_to(&fitted, &as_offered(offer)));
                self.others.push(other);
            }
        }
        self.others.truncate(SavedTables::MAX_OTHERS);
    }

    /// For each table on offer, the people whose results it would add.
    pub(super) fn offers(&self, own: &Own<'_>) -> Vec<Vec<Nickname>> {
        let names = |other: &OtherTable| {
            let added = other.fitted_to(&self.group).map(|fitted| news(&self.group, &fitted));
            added.map(|added| people(&added.only(|entry| !own.has_played(entry)))).unwrap_or_default()
        };
        self.others.iter().map(names).collect()
    }

    /// Joins a table to the one on show. A board that either knows as a later round of a match is that for both.
    pub(super) fn add(&mut self, other: &OtherTable) {
        if other.is_on_board && other.group.in_play() > self.group.in_play() {
            self.group = self.group.fitted_to(&other.group, true).unwrap_or_else(|| other.group.clone());
        }
        if let Some(fitted) = other.fitted_to(&self.group) {
            self.met.extend(self.group.round().entries().iter().chain(fitted.round().entries()).cloned());
            // Its note may name people whom the offer did not.
            self.group.merge_results(&fitted, |_| true);
        }
    }

    /// This race with nobody in it but the player.
    pub(in crate::app) fn only_own(&self, context: Context<'_>) -> Self {
        let (own, name) = (Own::of(context), self.ranking.player().map_or(context.name, |row| &row.name));
        let group = self.group.only(|entry| own.has_played(entry) || entry.name.is_same_person(name));
        let mut race = Self { group, others: Vec::new(), met: Vec::new(), ..self.clone() };
        race.settle(&own);
        race
    }

    /// A ghost that is being raced stays, and one's own is no rival.
    fn take_ghost(&mut self, ghost: Option<Ghost>, own: &Own<'_>) {
        let is_racing = self.ghost.is_some() && own.session.has_moves() && !own.session.is_over();
        if let Some(ghost) =
            ghost.filter(|ghost| !is_racing && !own.has_played(&Entry::from_score(ghost.score())))
        {
            self.ghost = Some(ghost);
        }
    }
}
