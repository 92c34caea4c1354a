//! The storage that a make-believe browser's tabs share, and the news that passes between them.

use std::collections::{BTreeMap, BTreeSet};

use minesweeper::app::id::Id;
use minesweeper::app::journal::ItemKey;
use minesweeper::app::storage::{
    Changes, LocalKey, LocalKeys, StorageCommand, StorageFault, StorageNews, Stored, StoredJournal, TabState,
    WriteFault,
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
    pub most_entries_a_write: Option<usize>,
    connected: BTreeSet<Id>,
    /// The latest reading of the wall clock.
    pub wall: i64,
    /// What each open tab has yet to hear.
    pub inboxes: BTreeMap<Id, Vec<StorageNews>>,
}

impl Device {
    pub fn is_empty(&self) -> bool {
        self.local.is_empty() && self.database == Database::default()
    }

    pub fn keys(&self) -> LocalKeys {
        let text = |key: LocalKey| Some((key, self.local.get(key.name())?.clone()));
        LocalKeys(LocalKey::ALL.into_iter().filter_map(text).collect())
    }

    /// As iOS does to a background tab. No tab is told.
    pub fn close_connections(&mut self) {
        self.connected.clear();
    }

    pub fn stored(&self, tab: Id, previous_tab: Option<Id>) -> Stored {
        let local = self.keys();
        let readable = self.database.seats.values().filter(|_| !self.refuses_database);
        let seats: Vec<TabState> = readable.filter_map(|text| TabState::read(text)).collect();
        let games = (seats.iter().flat_map(TabState::game_ids))
            .filter_map(|id| self.database.entries.get(&ItemKey::Game(id).to_string()).cloned())
            .collect();
        let (journal, open_tabs) = (
            StoredJournal { tabs: seats, games },
            self.inboxes.keys().copied().filter(|&open| open != tab).collect(),
        );
        Stored { local, journal, previous_tab, open_tabs }
    }

    /// Gives the answers for `tab`.
    pub fn run(&mut self, tab: Id, command: StorageCommand) -> Vec<StorageNews> {
        match command {
            StorageCommand::ReadTabs => unreachable!("the tab answers this with `stored`"),
            StorageCommand::ReadKeys => vec![StorageNews::Keys(self.keys())],
            StorageCommand::SwitchOn(_) | StorageCommand::WriteSettings(_) if self.refuses_keys => {
                vec![StorageNews::KeysWritten(false)]
            }
            StorageCommand::WriteSettings(_) if !self.keys().is_remembering() => {
                vec![StorageNews::Keys(self.keys())]
            }
            StorageCommand::WriteSettings(text) => {
                self.run(tab, StorageCommand::SwitchOn(vec![(LocalKey::Settings, text)]))
            }
            StorageCommand::SwitchOn(keys) => {
                self.local.extend(keys.into_iter().map(|(key, text)| (key.name(), text)));
                self.tell_others(tab, StorageNews::Keys(self.keys()));
                vec![StorageNews::KeysWritten(true)]
            }
            StorageCommand::RemoveKeys(keys) => {
                self.local.retain(|name, _| !keys.iter().any(|key| key.name() == *name));
                self.tell_others(tab, StorageNews::Keys(self.keys()));
                Vec::new()
            }
            StorageCommand::Connect(_) if self.refuses_database => {
                vec![StorageNews::Connected(Err(StorageFault::NotSaved))]
            }
            StorageCommand::Connect(_) => {
                self.connected.insert(tab);
                let entries: Vec<_> = self.database.entries.clone().into_iter().collect();
                let batches = entries.chunks(BATCH).map(|batch| StorageNews::Entries(batch.into()));
                [StorageNews::Connected(Ok(()))]
                    .into_iter()
                    .chain(batches)
                    .chain([StorageNews::Loaded])
                    .collect()
            }
            StorageCommand::Write(scope, changes) => {
                let is_full = self.is_full
                    || self.most_entries_a_write.is_some_and(|most| changes.entries.len() > most);
                let fault = (!self.connected.contains(&tab))
                    .then_some(WriteFault::Closed)
                    .or(is_full.then_some(WriteFault::Full));
                let failure =
                    fault.map(|fault| (fault, changes.entries.iter().map(|entry| entry.0).collect()));
                if failure.is_none() {
                    self.commit(tab, changes);
                }
                vec![StorageNews::Written(scope, failure.map_or(Ok(()), Err))]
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
