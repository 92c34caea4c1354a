//! The storage that a make-believe browser's tabs share, and the news that passes between them.

use std::collections::BTreeMap;

use minesweeper::app::id::Id;
use minesweeper::app::journal::Key;
use minesweeper::app::storage::{
    Changes, LocalKey, StorageCommand, StorageFault, StorageNews, Stored, StoredJournal, TabState,
};

const BATCH: usize = 100;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Database {
    pub entries: BTreeMap<String, String>,
    pub seats: BTreeMap<Id, String>,
    pub set_aside: BTreeMap<String, String>,
}

#[derive(Default)]
pub struct Device {
    pub local: BTreeMap<&'static str, String>,
    pub database: Database,
    pub refuses_keys: bool,
    pub refuses_database: bool,
    pub is_full: bool,
    /// The latest reading of the wall clock.
    pub wall: i64,
    /// What each open tab has yet to hear.
    pub inboxes: BTreeMap<Id, Vec<StorageNews>>,
}

impl Device {
    pub fn is_empty(&self) -> bool {
        self.local.is_empty() && self.database == Database::default()
    }

    /// `None` where no key says that there is anything to restore.
    pub fn stored(&self, previous_tab: Option<Id>) -> Option<Stored> {
        let text = |key: LocalKey| Some((key, self.local.get(key.name())?.clone()));
        let local: Vec<_> = LocalKey::ALL.into_iter().filter_map(text).collect();
        let readable = self.database.seats.values().filter(|_| !self.refuses_database);
        let seats: Vec<TabState> = readable.filter_map(|text| TabState::read(text)).collect();
        let games = (seats.iter().flat_map(TabState::game_ids))
            .filter_map(|id| self.database.entries.get(&Key::Game(id).to_string()).cloned())
            .collect();
        let (journal, open_tabs) =
            (StoredJournal { tabs: seats, games }, self.inboxes.keys().copied().collect());
        (!local.is_empty()).then_some(Stored { local, journal, previous_tab, open_tabs })
    }

    /// LinkContents the answers for `tab`.
    pub fn run(&mut self, tab: Id, command: StorageCommand) -> Vec<StorageNews> {
        match command {
            StorageCommand::WriteSettings(_) if self.refuses_keys => {
                vec![StorageNews::SettingsWritten(false)]
            }
            StorageCommand::WriteSettings(text) => {
                if self.local.insert(LocalKey::Settings.name(), text.clone()).as_ref() != Some(&text) {
                    self.tell_others(tab, StorageNews::SettingsChanged(Some(text)));
                }
                vec![StorageNews::SettingsWritten(true)]
            }
            StorageCommand::RemoveKeys(keys) => {
                for key in keys {
                    if self.local.remove(key.name()).is_some() && key == LocalKey::Settings {
                        self.tell_others(tab, StorageNews::SettingsChanged(None));
                    }
                }
                Vec::new()
            }
            StorageCommand::Connect(_) if self.refuses_database => {
                vec![StorageNews::Connected(Err(StorageFault::NotSaved))]
            }
            StorageCommand::Connect(_) => {
                let entries: Vec<_> = self.database.entries.clone().into_iter().collect();
                let batches = entries.chunks(BATCH).map(|batch| StorageNews::Entries(batch.into()));
                [StorageNews::Connected(Ok(()))]
                    .into_iter()
                    .chain(batches)
                    .chain([StorageNews::Loaded])
                    .collect()
            }
            StorageCommand::Write(changes) if self.is_full => {
                vec![StorageNews::Written(Err(changes.entries.iter().map(|entry| entry.0).collect()))]
            }
            StorageCommand::Write(changes) => {
                self.commit(tab, changes);
                vec![StorageNews::Written(Ok(()))]
            }
            StorageCommand::Erase => {
                if !self.local.contains_key(LocalKey::Settings.name()) {
                    self.database = Database::default();
                }
                Vec::new()
            }
        }
    }

    fn commit(&mut self, tab: Id, changes: Changes) {
        let Database { entries, seats, set_aside } = &mut self.database;
        for (key, text) in changes.set_aside {
            entries.remove(&key);
            set_aside.insert(key, text);
        }
        for (tab, text) in changes.tabs {
            put(seats, tab, text);
        }
        let mut written = Vec::new();
        for (key, text) in changes.entries {
            put(entries, key.to_string(), text.clone());
            written.extend(text.map(|text| (key.to_string(), text)));
        }
        if !written.is_empty() {
            self.tell_others(tab, StorageNews::Entries(written));
        }
    }

    fn tell_others(&mut self, sender: Id, news: StorageNews) {
        for (_, inbox) in self.inboxes.iter_mut().filter(|(tab, _)| **tab != sender) {
            inbox.push(news.clone());
        }
    }
}

fn put<K: Ord>(store: &mut BTreeMap<K, String>, key: K, text: Option<String>) {
    match text {
        Some(text) => store.insert(key, text),
        None => store.remove(&key),
    };
}
