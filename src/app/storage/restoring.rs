//! What a page finds on the device as it opens, in this release's format or in the first one's.

use super::keys::{self, LocalKey, LocalKeys};
use super::messages::{StorageFault, Stored, StoredJournal};
use super::tab_state::{self, Restored};
use super::{Connection, Storage, StorageCommand, StorageOutput};
use crate::app::backup::{SavedData, Unreadable, version_1};
use crate::app::id::Id;
use crate::app::journal::{GameRecord, Item, Journal};
use crate::app::session::Origin;
use crate::app::settings::{Setting, Settings, Switch};
use crate::deal::Kind;

impl Storage {
    /// Settings that cannot be read stay on the device until the player changes one.
    pub(super) fn read_settings(&mut self, text: &str, settings: &mut Settings, output: &mut StorageOutput) {
        let stored = keys::read_settings(text);
        self.has_newer_settings = matches!(stored, Err(Unreadable::Newer(_)));
        match stored {
            Ok(stored) if self.is_opening() => *settings = stored,
            Ok(stored) => *settings = stored.with_rules_of(settings),
            Err(cause) => self.report(StorageFault::Unreadable(LocalKey::Settings, cause), output),
        }
        (self.settings, self.settings_text) = (Some(settings.clone()), Some(text.into()));
    }

    /// Takes the settings, and asks for the games. The keys are read again, since the page may have waited long.
    pub(in crate::app) fn open(&mut self, local: &LocalKeys, settings: &mut Settings) -> StorageOutput {
        let mut output = StorageOutput::default();
        if !local.is_remembering() {
            return output;
        }
        (self.connection, self.generation) = (Connection::Opening, local.get(LocalKey::Generation).cloned());
        if let Some(text) = local.get(LocalKey::Settings) {
            self.read_settings(text, settings, &mut output);
        }
        output.with(StorageCommand::ReadKeys).with(StorageCommand::ReadTabs)
    }

    pub(in crate::app) fn restore(
        &mut self,
        stored: Stored,
        settings: &mut Settings,
        journal: &mut Journal,
    ) -> (Restored, StorageOutput) {
        let Stored { local, journal: StoredJournal { mut tabs, games }, previous_tab, open_tabs } = stored;
        let mut output = StorageOutput::default();
        // The player may have switched off meanwhile.
        if !self.is_opening() {
            return (Restored::default(), output);
        }
        games.iter().filter_map(|text| Item::read(text)).for_each(|entry| journal.load(entry));
        self.connect(&mut output);
        let old_games = self.migrate(&local, journal, &mut output);
        self.other_tabs = open_tabs;
        if tabs.is_empty() {
            // The first release kept No guessing as the kind of the board.
            if old_games.game.as_ref().is_some_and(is_fresh_no_guess) {
                *settings = settings.clone().with(Setting::Switch(Switch::NoGuessing, true));
            }
            return (old_games, output);
        }
        tabs.retain(|state| !self.is_other_open_tab(state.tab()));
        let (restored, spent) = tab_state::choose(&tabs, previous_tab, &self.other_tabs, journal);
        self.waiting.tabs.extend(spent.into_iter().map(|tab| (tab, None)));
        (restored, output)
    }

    /// Merges what the first release's keys hold, and gives their games.
    fn migrate(&mut self, local: &LocalKeys, journal: &mut Journal, output: &mut StorageOutput) -> Restored {
        let mut old = SavedData::default();
        for key in [LocalKey::OldHistory, LocalKey::OldPlay] {
            match local.get(key).map(|text| version_1::read_part(text, &mut old)) {
                Some(Ok(())) => self.migrated.push(key),
                Some(Err(cause)) => self.report(StorageFault::Unreadable(key, cause), output),
                None => {}
            }
        }
        old.settle_abandoned();
        old.entries.into_iter().for_each(|entry| journal.add(entry));
        let record = |id: Option<Id>| journal.game(id?).cloned();
        Restored { game: record(old.open_games.game), last_game: record(old.open_games.last_game) }
    }
}

fn is_fresh_no_guess(game: &GameRecord) -> bool {
    game.kind.origin == Origin::Fresh && game.category().kind == Kind::NoGuess
}
