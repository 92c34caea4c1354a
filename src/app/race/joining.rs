//! Which of the tables that the player has are one group's. Someone in two chats must not send one's names to the other.

use std::cmp::Reverse;

use super::own::Own;
use super::{Brought, Context, Ghost, Race};
use crate::app::journal::{BoardCode, GameRecord, Journal, SavedTables};
use crate::group::{Entry, Group};

/// How many of the journal's races are searched for a group's other tables: some weeks' worth.
const RECENT_RACES: usize = 32;

/// The games whose tables were opened last, the latest first.
pub(super) fn latest_races(journal: &Journal, is_wanted: impl Fn(&GameRecord) -> bool) -> Vec<&GameRecord> {
    let mut games: Vec<_> =
        journal.games().filter(|game| game.tables.table.is_some() && is_wanted(game)).collect();
    games.sort_by_key(|game| Reverse((game.tables.opened_at, game.at, game.id)));
    games.truncate(RECENT_RACES);
    games
}

/// The journal's tables that could be of this game's match or week, and whether each is from its board.
fn saved_tables(
    Context { session, journal, .. }: Context<'_>,
    skips: impl Fn(&GameRecord) -> bool,
) -> Vec<(Group, bool)> {
    let code = BoardCode::of_game(session);
    let on_board = latest_races(journal, |game| game.board == code && !skips(game));
    let others =
        latest_races(journal, |game| game.board != code && game.board.board.setup == code.board.setup);
    let tables =
        |game: &GameRecord| game.groups().map(|group| (group, game.board == code)).collect::<Vec<_>>();
    on_board.into_iter().chain(others).flat_map(tables).collect()
}

impl Race {
    /// Makes the table that was brought the one on show, and joins to it all that is known to be of its group.
    pub(super) fn join(&mut self, brought: Option<Brought>, context: Context<'_>, own: &Own<'_>) {
        let Brought { group: arrived, ghost, .. } = brought.unwrap_or_default();
        let mut known: Vec<_> = self.apart.drain(..).map(|group| (group, true)).collect();
        known.extend(saved_tables(context, |_| false));
        let is_new_to_player = arrived.as_ref().is_some_and(|group| own.has_others(group));
        if let Some(arrived) = arrived {
            self.saved.opened_at = context.environment.wall;
            let former = if is_new_to_player { std::mem::replace(&mut self.group, arrived) } else { arrived };
            known.insert(0, (former, true));
        }

        // A board that some know as a later round of a match is that for everyone.
        let on_board = known.iter().filter(|(_, is_on_board)| *is_on_board).map(|(group, _)| group);
        if let Some(furthest) =
            on_board.filter(|it| it.in_play() > self.group.in_play()).max_by_key(|it| it.in_play())
        {
            self.group = self.group.fitted_to(furthest, true).unwrap_or_else(|| furthest.clone());
        }
        let fit = |(group, is_on_board): (Group, bool)| {
            Some((group.fitted_to(&self.group, is_on_board)?, is_on_board))
        };
        let mut known: Vec<_> = known.into_iter().filter_map(fit).collect();

        let mut has_joined = false;
        while let Some(place) = known.iter().position(|(other, _)| own.are_one_group(&self.group, other)) {
            self.group.merge(&known.remove(place).0);
            has_joined = true;
        }
        for (other, _) in &known {
            if own.has_others(other) {
                self.group.merge_results(other, |entry| own.is_own(entry));
            } else {
                self.group.merge(other);
            }
        }
        known.retain(|(other, _)| own.has_others(other));
        if is_new_to_player {
            self.in_question = known.first().filter(|_| !has_joined).map(|(other, _)| other.clone());
        }
        for (other, _) in known.into_iter().filter(|(_, is_on_board)| *is_on_board) {
            self.keep_apart(other, own);
        }
        self.take_ghost(ghost, own);
    }

    fn keep_apart(&mut self, table: Group, own: &Own<'_>) {
        match self.apart.iter_mut().find(|other| own.are_one_group(other, &table)) {
            Some(other) => other.merge(&table),
            None => self.apart.push(table),
        }
        self.apart.truncate(SavedTables::MAX_OTHERS);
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
