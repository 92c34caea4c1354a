//! Where the games meet the device's storage, the tab's history entry, and exported files.

use super::{Command, Model};
use crate::app::backup::{self, BackupEvent, BackupIntent, OpenGames};
use crate::app::journal::{BoardCode, GameRecord, Item};
use crate::app::opening::{self, OpeningEvent};
use crate::app::output::Output;
use crate::app::play::Cause;
use crate::app::session::{Origin, Session};
use crate::app::settings::SettingsIntent;
use crate::app::storage::{Restored, StorageEvent, StorageIntent};
use crate::app::tab_memory::TabMemory;

impl Model {
    /// Follows every intent, and writes whatever has changed.
    pub(super) fn save(&mut self) {
        self.advance_import();
        self.keep_in_tab();
        let Self { storage, settings, play, racing, journal, environment, .. } = self;
        let writes = storage.save(settings, (play, racing), journal, environment.wall);
        self.pass_on(writes);
    }

    pub(super) fn route_to_storage(&mut self, intent: StorageIntent) {
        let Self { storage, settings, journal, environment, .. } = self;
        let output = match intent {
            StorageIntent::Remember => storage.switch_on(settings, environment.fresh_id),
            StorageIntent::Decline => return storage.decline(),
            StorageIntent::Forget => storage.switch_off(),
            StorageIntent::News(news) => storage.on_news(news, settings, journal),
            StorageIntent::Restore(stored) => {
                let (games, output) = storage.restore(*stored, settings, journal);
                self.pass_on(output);
                return self.restore(games);
            }
        };
        self.pass_on(output);
    }

    pub(super) fn on_storage(&mut self, event: StorageEvent) {
        match event {
            StorageEvent::JournalMerged { is_opening } => self.follow_journal(is_opening),
            StorageEvent::ImportStored => {
                let imported = self.backup.finish(&mut self.journal, &mut self.settings);
                self.emit(imported);
            }
            StorageEvent::ImportFailed { tries_again } => {
                let refusal = self.backup.fail(tries_again);
                self.emit(refusal);
            }
            StorageEvent::Forgotten { .. } => self.journal.clear(),
            StorageEvent::RememberOn | StorageEvent::NotRemembered | StorageEvent::Fault(_) => {}
        }
    }

    /// Takes up the games that the device has kept for this tab.
    pub(super) fn restore(&mut self, Restored { game, last_game }: Restored) {
        let is_damaged = game.iter().chain(&last_game).any(|record| record.session().is_none());
        self.emit(is_damaged.then_some(OpeningEvent::SavedGameDamaged));
        // Where the later part was slow to come, the player has begun without it, and keeps that board.
        if !self.play.session().is_blank() || self.opening.is_waiting() {
            let saved = game.filter(|_| self.play.last_game().is_none());
            return saved.iter().for_each(|record| self.keep_as_last_game(record));
        }
        if let Some(record) = &last_game {
            self.keep_as_last_game(record);
        }
        let game = game.and_then(|record| self.recall(&record));
        self.with_play(|play, context| play.restore(game, context));
    }

    fn keep_as_last_game(&mut self, record: &GameRecord) {
        if let Some(game) = self.recall(record) {
            self.play.keep_as_last_game(game);
        }
    }

    /// Catches up with what other tabs have saved: a game that they went on with, mines seen, and results.
    pub(super) fn follow_journal(&mut self, is_opening: bool) {
        let tab = self.storage.tab();
        let has_gone_on = |game: &Session, saved: &GameRecord| {
            saved.holder != tab
                && (Some(saved.revision) != game.recalled_revision
                    || saved.presses != game.record().presses.len())
        };
        self.with_play(|play, context| {
            let is_taken = |game: &Session| {
                context.journal.game(game.id()).is_some_and(|saved| has_gone_on(game, saved))
            };
            play.give_up(|game| !game.is_over() && is_taken(game), context)
        });
        // The mark reaches the record with the player's next press.
        _ = self.play.mark_if_mines_known(&self.journal, true);
        let session = self.play.session();
        let race = self.racing.of(session);
        if race.is_none() && session.kind().origin != Origin::Daily {
            return;
        }
        // A page opens on its link before the journal has loaded, and may then learn that it has been played.
        let is_unplayed = is_opening && session.record().presses.is_empty() && !self.layers.has_own_board();
        let is_linked = is_unplayed && matches!(session.kind().origin, Origin::Daily | Origin::Shared);
        let earlier = is_linked
            .then(|| opening::earlier_game(BoardCode::of_game(session), session, &self.journal))
            .flatten();
        let brought = race.filter(|_| earlier.is_some() || is_linked && !session.is_restored);
        let brought = brought.map(|race| race.to_brought(session.id()));
        if brought.is_some() {
            self.racing.set(session.id(), None);
        }
        if let Some(game) = earlier {
            self.return_to(game, Cause::Reloaded);
        }
        self.with_racing(|racing, context| match brought {
            Some(brought) => racing.join(brought, context),
            None => racing.refresh(context),
        });
    }

    pub(super) fn keep_in_tab(&mut self) {
        let Self { journal, play, settings, storage, .. } = self;
        // Nothing that is kept changes in mid-game, and a press must stay quick.
        if play.session().clock().is_running() {
            return;
        }
        let memory = match storage.is_on() {
            true => TabMemory::default(),
            false => TabMemory::of(journal, play.session(), settings.name(), storage.tab()),
        };
        if memory != self.sent.tab_memory {
            self.output.command(Command::KeepInTab(memory.to_text()));
            self.sent.tab_memory = memory;
        }
    }

    /// Takes up what this tab knew before a reload.
    pub(super) fn restore_tab(&mut self, TabMemory { name, games, on_board }: TabMemory) {
        if self.storage.is_on() || games.is_empty() {
            return;
        }
        for game in games {
            self.journal.add(Item::Game(Box::new(GameRecord { holder: self.storage.tab(), ..game })));
        }
        self.settings.update(SettingsIntent::SetName(name.to_string()));
        self.follow_journal(true);

        // A board with no results in its address is not played only once, so nothing has brought its game back.
        let session = self.play.session();
        let is_wanted = |game: &GameRecord| session.is_blank() || game.board == BoardCode::of_game(session);
        let is_free = session.record().presses.is_empty() && !self.opening.is_waiting();
        let (id, is_linked) = (
            on_board.filter(|&id| is_free && self.journal.game(id).is_some_and(is_wanted)),
            session.is_linked,
        );
        if let Some(mut game) = id.and_then(|id| self.recall_by_id(id)) {
            game.is_linked = is_linked;
            self.with_play(|play, context| play.replace(game, Cause::Reloaded, context));
        }
    }

    pub(super) fn route_to_backup(&mut self, intent: BackupIntent) {
        match intent {
            BackupIntent::Export => {
                self.take(backup::export(&self.journal, &self.settings, &self.play, self.storage.is_whole()));
            }
            BackupIntent::FileChosen => self.emit([BackupEvent::Checking]),
            BackupIntent::FileChecked(reply) => {
                let refusal = self.backup.take_file(reply);
                self.emit(refusal);
            }
        }
    }

    /// An import is compared with the whole journal, so it waits for that.
    pub(super) fn can_compare_import(&self) -> bool {
        self.backup.is_comparing() && !self.storage.is_loading()
    }

    fn advance_import(&mut self) {
        if self.can_compare_import() {
            let Output { events, commands } =
                self.backup.compare(&self.journal, self.environment.wall, self.storage.is_on());
            self.emit(events);
            for entries in commands {
                let output = self.storage.store_import(entries);
                self.pass_on(output);
            }
        }
    }

    /// On a device with no games, the file's game and Last game take the place of untouched boards.
    pub(super) fn take_imported(&mut self, open_games: OpenGames) {
        let [game, last_game] =
            [open_games.game, open_games.last_game].map(|id| self.journal.game(id?).cloned());
        if !self.play.last_game().is_some_and(Session::has_moves) {
            if let Some(record) = &last_game {
                self.keep_as_last_game(record);
            }
        }
        if let Some(game) =
            game.filter(|_| !self.play.session().has_moves()).and_then(|record| self.recall(&record))
        {
            self.with_play(|play, context| play.replace(game, Cause::Imported, context));
        }
    }
}
