//! The results of a race as they come in: from links, from the journal, and from the player's own game.

use super::{Cause, Context, Origin, Play, Session};
use crate::app::command::Command;
use crate::app::event::Event;
use crate::app::journal::BoardCode;
use crate::app::race::{Damage, Race};
use crate::app::turn::Turn;
use crate::link::Link;

impl Play {
    /// Joins what `links` bring to the race on the board, with all that the journal knows of it.
    pub(super) fn join_race(&mut self, links: &[Link], context: Context<'_>, turn: &mut Turn) {
        let Some(layout) = self.game.game().layout() else { return };
        let (branch, damage) = Race::from_links(links, layout);
        turn.events.extend((damage != Damage::default()).then_some(Event::LinkDamaged(damage)));
        self.join_branch(branch, context, turn);
    }

    fn join_branch(&mut self, branch: Race, context: Context<'_>, turn: &mut Turn) {
        let (before, mut race) = (self.game.address(), self.game.race.take().unwrap_or_default());
        let table_before = race.table().clone();
        race.join(branch, &self.game);
        context.journal.tables_on(self.game.board_code()).for_each(|table| race.merge(&table));
        if !race.is_empty() {
            // Another tab may have named the result since, and only the player renames it.
            let own = self.game.own_result(context.settings.name());
            own.filter(|own| race.table().standings.get(own.id).is_none())
                .into_iter()
                .for_each(|own| race.enter(own));
        }
        let has_changed = *race.table() != table_before;
        self.game.race = (!race.is_empty()).then_some(race);
        if has_changed || self.game.address() != before {
            self.save_race(context, turn);
        }
    }

    /// Puts the player's finished game in the table, under the name that they now have.
    pub(super) fn enter_own_result(&mut self, context: Context<'_>, turn: &mut Turn) {
        if let Some(own) = self.game.own_result(context.settings.name()) {
            self.game.race.get_or_insert_default().enter(own);
            self.save_race(context, turn);
        }
    }

    fn save_race(&self, context: Context<'_>, turn: &mut Turn) {
        // A finished game that a reset has removed stays removed.
        if !self.game.is_over() || context.journal.game(self.game.id()).is_some() {
            self.record_game(turn);
        }
        turn.commands.extend(self.game.address().map(|address| Command::SetAddress(Some(address))));
    }

    pub(super) fn tell_standing(&self, context: Context<'_>, turn: &mut Turn) {
        turn.events.extend(self.game.race_standing(context.settings.name(), turn.world.now).map(Event::Race));
    }

    /// Brings back the player's first game on a board, as it stands. It says whether there was one.
    pub(super) fn return_to_game_on(
        &mut self,
        code: BoardCode,
        context: Context<'_>,
        turn: &mut Turn,
    ) -> bool {
        let earlier = context.journal.first_game_on(code).filter(|record| record.id != self.game.id());
        let Some(mut game) = earlier.and_then(Session::from_record) else { return false };
        game.is_linked = true;
        self.last_game.take_if(|last| last.id() == game.id());
        self.replace(game, Cause::Resumed, context, turn);
        true
    }

    /// A page opens on its link before the journal has loaded, and may then learn that this daily or
    /// race has been played.
    pub(super) fn prefer_earlier_game(&mut self, context: Context<'_>, turn: &mut Turn) -> bool {
        let is_played_once = self.game.origin() == Origin::Daily
            || self.game.origin() == Origin::Shared && self.game.race.is_some();
        let (race, is_unplayed) = (self.game.race.clone(), self.game.record().presses.is_empty());
        let has_returned = is_played_once
            && is_unplayed
            && !self.is_covered()
            && self.return_to_game_on(self.game.board_code(), context, turn);
        if has_returned {
            self.join_branch(race.unwrap_or_default(), context, turn);
        }
        has_returned
    }

    /// Takes in the results that other tabs and files have brought.
    pub(super) fn follow_results(&mut self, context: Context<'_>, turn: &mut Turn) {
        if self.prefer_earlier_game(context, turn) {
            self.tell_standing(context, turn);
        } else if self.game.race.is_some() || self.game.origin() == Origin::Daily {
            self.join_branch(Race::default(), context, turn);
        }
    }
}
