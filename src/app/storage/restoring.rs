//! What a page finds on the device as it opens, in this release's format or in the first one's.

use super::tab_state::{self, Restored, TabState};
use super::{Storage, StorageEvent, StorageFault, StorageOutput};
use crate::app::backup::{self, Contents, Unreadable, version_1};
use crate::app::id::Id;
use crate::app::journal::{Entry, GameRecord, Journal};
use crate::app::session::Origin;
use crate::app::settings::{Setting, Settings, Switch};
use crate::deal::Kind;

/// A tab of the first release reads this line, and says that the data is from a newer one.
const SETTINGS_HEAD: &str = "minesweeper 2";

/// A key in `localStorage`. That of the settings is the sign that Remember is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LocalKey {
    Settings,
    OldHistory,
    OldPlay,
}

impl LocalKey {
    pub const ALL: [Self; 3] = [Self::Settings, Self::OldHistory, Self::OldPlay];

    pub fn name(self) -> &'static str {
        match self {
            Self::Settings => "minesweeper:settings",
            Self::OldHistory => "minesweeper:history",
            Self::OldPlay => "minesweeper:play",
        }
    }
}

/// All that the page needs before it shows a board. The rest of the journal follows.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stored {
    pub local: Vec<(LocalKey, String)>,
    pub journal: StoredJournal,
    /// What this tab was called before a reload.
    pub previous_tab: Option<Id>,
    pub open_tabs: Vec<Id>,
}

impl Stored {
    /// The page needs its language before anything else.
    pub fn settings(&self) -> Option<Settings> {
        read_settings(&self.local.iter().find(|(key, _)| *key == LocalKey::Settings)?.1).ok()
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct StoredJournal {
    pub tabs: Vec<TabState>,
    /// The entries of the tabs' games.
    pub games: Vec<String>,
}

pub(super) fn settings_text(settings: &Settings) -> String {
    format!("{SETTINGS_HEAD}\n{}", settings.to_text())
}

fn read_settings(text: &str) -> Result<Settings, Unreadable> {
    match text.split_once('\n') {
        Some((SETTINGS_HEAD, json)) => Settings::read(json).ok_or(Unreadable::Line(2)),
        _ => version_1::read(text)?.settings.ok_or(Unreadable::CutShort),
    }
}

impl Storage {
    /// Settings that cannot be read stay on the device until the player changes one.
    pub(super) fn read_settings(&mut self, text: &str, settings: &mut Settings, output: &mut StorageOutput) {
        let stored = read_settings(text);
        self.has_newer_settings = matches!(stored, Err(Unreadable::Newer(_)));
        match stored {
            Ok(stored) => *settings = stored,
            Err(cause) => self.report(StorageFault::Unreadable(LocalKey::Settings, cause), output),
        }
        self.settings = Some(settings.clone());
    }

    pub(in crate::app) fn restore(
        &mut self,
        stored: Stored,
        settings: &mut Settings,
        journal: &mut Journal,
        output: &mut StorageOutput,
    ) -> Restored {
        let Stored { local, journal: StoredJournal { mut tabs, games }, previous_tab, open_tabs } = stored;
        if let Some((_, text)) = local.iter().find(|(key, _)| *key == LocalKey::Settings) {
            self.read_settings(text, settings, output);
        }
        games.iter().filter_map(|text| Entry::read(text)).for_each(|entry| journal.load(entry));
        self.connect(output);
        let old_games = self.migrate(&local, journal, output);
        if tabs.is_empty() {
            // The first release kept No guessing as the kind of the board.
            if old_games.game.as_ref().is_some_and(is_fresh_no_guess) {
                *settings = settings.clone().with(Setting::Switch(Switch::NoGuessing, true));
            }
            return old_games;
        }
        tabs.retain(|tab_state| !open_tabs.contains(&tab_state.tab()));
        let (restored, spent) = tab_state::choose(&tabs, previous_tab, journal);
        self.waiting.tabs.extend(spent.into_iter().map(|tab| (tab, None)));
        restored
    }

    /// Merges what the first release's keys hold, and gives their games.
    fn migrate(
        &mut self,
        local: &[(LocalKey, String)],
        journal: &mut Journal,
        output: &mut StorageOutput,
    ) -> Restored {
        let mut old = Contents::default();
        for (key, text) in local.iter().filter(|(key, _)| *key != LocalKey::Settings) {
            match version_1::read_part(text, &mut old) {
                Ok(()) => self.migrated.push(*key),
                Err(cause) => self.report(StorageFault::Unreadable(*key, cause), output),
            }
        }
        old.settle_abandoned();
        let (_, drops_counts) = backup::add_all(old.entries, journal);
        output.events.extend(drops_counts.then_some(StorageEvent::OldCountsDropped));
        let record = |id: Option<Id>| journal.game(id?).cloned();
        Restored { game: record(old.held.game), last_game: record(old.held.last_game) }
    }
}

fn is_fresh_no_guess(game: &GameRecord) -> bool {
    game.origin == Origin::Fresh && game.category().kind == Kind::NoGuess
}
