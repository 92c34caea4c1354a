//! Where the games meet the device's storage and exported files.

use super::Model;
use crate::app::backup::{self, BackupEvent, BackupIntent, OpenGames};
use crate::app::journal::GameRecord;
use crate::app::output::Output;
use crate::app::play::Cause;
use crate::app::race::Racing;
use crate::app::session::Session;
use crate::app::storage::{StorageEvent, StorageIntent};

impl Model {
    /// Follows every intent, and writes whatever has changed.
    pub(super) fn save(&mut self) {
        self.advance_import();

        // A board that waits is no game of this tab's yet.
        if self.is_starting() {
            return;
        }
        let Self { storage, settings, late_settings, play, racing, journal, environment, .. } = self;
        let settings = late_settings.as_ref().unwrap_or(settings);
        let writes = storage.save(settings, (play, racing), journal, environment.wall);
        self.pass_on(writes);
    }

    pub(super) fn route_to_storage(&mut self, intent: StorageIntent) {
        let Self { storage, settings, late_settings, journal, environment, .. } = self;
        let settings = late_settings.as_mut().unwrap_or(settings);
        let output = match intent {
            StorageIntent::Remember => storage.switch_on(settings, environment.fresh_id),
            StorageIntent::Decline => return storage.decline(),
            StorageIntent::Forget => storage.switch_off(),
            StorageIntent::News(news) => storage.on_news(news, settings, journal),
            StorageIntent::Restore(stored) => {
                let (games, output) = storage.restore(*stored, settings, journal);
                if let Some(starting) = &mut self.starting {
                    starting.from_device = games;
                }
                output
            }
        };
        self.pass_on(output);
    }

    pub(super) fn on_storage(&mut self, event: StorageEvent) {
        match event {
            StorageEvent::JournalMerged => self.follow_journal(),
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

    /// Catches up with what other tabs have saved: a game that they went on with, mines seen, and results.
    pub(super) fn follow_journal(&mut self) {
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
        self.with_racing(Racing::refresh);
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
            self.keep_as_last_game(last_game.as_ref());
        }
        if let Some(game) =
            game.filter(|_| !self.play.session().has_moves()).and_then(|record| self.recall(&record))
        {
            self.with_play(|play, context| play.replace(game, Cause::Imported, context));
        }
    }
}
