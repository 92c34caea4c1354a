//! "Remember on this device": keeping the journal, the settings and this tab's games in the browser.

mod restoring;
mod tab_state;

pub use restoring::{LocalKey, Stored, StoredJournal};
pub(super) use tab_state::Restored;
pub use tab_state::TabState;

use super::backup::Unreadable;
use super::id::Id;
use super::journal::{Entry, Journal, Key};
use super::output::Output;
use super::play::Play;
use super::race::Racing;
use super::settings::Settings;

type StorageOutput = Output<StorageEvent, StorageCommand>;

#[derive(Clone, Debug, PartialEq)]
pub enum StorageIntent {
    Remember,
    Forget,
    /// What the device held as the page opened.
    Restore(Box<Stored>),
    News(StorageNews),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StorageEvent {
    /// The journal took in games from storage or another tab.
    JournalMerged,
    OldCountsDropped,
    RememberOffered {
        is_for_daily: bool,
    },
    RememberOn,
    /// What was just imported lasts only until the page is closed.
    NotRemembered,
    Forgotten {
        is_elsewhere: bool,
    },
    Fault(StorageFault),
}

#[derive(Clone, Debug, PartialEq)]
pub enum StorageCommand {
    /// Answer with `StorageNews::SettingsWritten`.
    WriteSettings(String),
    RemoveKeys(Vec<LocalKey>),
    /// Open the database for this tab. Answer with `Connected`, the entries in batches, and `Loaded`.
    Connect(Id),
    /// Write in one transaction, tell the other tabs of the entries, and answer with `Written`.
    Write(Changes),
    /// Close the database, and delete it unless the settings key is back.
    Erase,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Changes {
    /// `None` removes the entry.
    pub entries: Vec<(Key, Option<String>)>,
    pub tabs: Vec<(Id, Option<String>)>,
    /// The keys and texts of damaged entries, which move to a store of their own.
    pub set_aside: Vec<(String, String)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum StorageNews {
    SettingsWritten(bool),
    /// Another tab wrote or removed the settings key.
    SettingsChanged(Option<String>),
    Connected(Result<(), StorageFault>),
    /// Keys and texts, from the database or from another tab.
    Entries(Vec<(String, String)>),
    Loaded,
    /// A failure gives back the keys of the entries.
    Written(Result<(), Vec<Key>>),
    /// The offline copy that was just asked for could not be made.
    NoOfflineCopy,
    /// Whether a whole offline copy now controls the page.
    WorksOffline(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageFault {
    /// Remember could not be switched on.
    Refused,
    NotSaved,
    /// The database is from a newer release.
    Newer,
    /// So many records were set aside.
    DamagedRecords(usize),
    Unreadable(LocalKey, Unreadable),
    NoOfflineCopy,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Connection {
    #[default]
    Off,
    /// The player has just switched it on, and waits to hear.
    Starting,
    Connecting,
    Unreachable,
    /// This tab's games are written at once. The rest waits, as the database may have later copies.
    Loading,
    Loaded,
}

#[derive(Debug, Default)]
pub struct Storage {
    tab: Id,
    connection: Connection,
    /// What is wrong, for as long as it is.
    fault: Option<StorageFault>,
    /// As last read or written.
    settings: Option<Settings>,
    /// Settings from a newer release are never written over.
    has_newer_settings: bool,
    tab_state: Option<TabState>,
    /// What goes with the next write.
    waiting: Changes,
    writes_out: usize,
    edits_seen: u64,
    works_offline: bool,
    /// The first release's keys, which go once what they held is committed.
    migrated: Vec<LocalKey>,
    has_offered: bool,
    has_offered_for_daily: bool,
}

impl Storage {
    pub(super) fn new(tab: Id) -> Self {
        Self { tab, ..Self::default() }
    }

    pub fn is_on(&self) -> bool {
        self.connection != Connection::Off
    }

    pub fn is_loading(&self) -> bool {
        matches!(self.connection, Connection::Connecting | Connection::Loading)
    }

    pub fn works_offline(&self) -> bool {
        self.works_offline
    }

    pub(super) fn tab(&self) -> Id {
        self.tab
    }

    pub fn fault(&self) -> Option<StorageFault> {
        self.fault
    }

    /// Whether the journal holds all that the device does.
    pub(super) fn is_whole(&self) -> bool {
        let is_unread = matches!(self.fault, Some(StorageFault::Unreadable(..)));
        matches!(self.connection, Connection::Off | Connection::Loaded) && !is_unread
    }

    /// Whether the device holds all that this tab does.
    pub(super) fn is_settled(&self) -> bool {
        self.connection == Connection::Loaded
            && self.writes_out == 0
            && self.fault != Some(StorageFault::NotSaved)
    }

    pub(super) fn switch_on(&mut self, settings: &Settings, output: &mut StorageOutput) {
        if !self.is_on() {
            self.connection = Connection::Starting;
            self.write_settings(settings, output);
        }
    }

    pub(super) fn switch_off(&mut self, output: &mut StorageOutput) {
        output.command(StorageCommand::RemoveKeys(LocalKey::ALL.into()));
        self.forget(false, output);
    }

    fn disconnect(&mut self, output: &mut StorageOutput) {
        *self = Self { has_offered: true, has_offered_for_daily: true, ..Self::new(self.tab) };
        output.command(StorageCommand::Erase);
    }

    fn forget(&mut self, is_elsewhere: bool, output: &mut StorageOutput) {
        self.disconnect(output);
        output.emit(StorageEvent::Forgotten { is_elsewhere });
    }

    fn connect(&mut self, output: &mut StorageOutput) {
        self.connection = Connection::Connecting;
        output.command(StorageCommand::Connect(self.tab));
    }

    fn report(&mut self, fault: StorageFault, output: &mut StorageOutput) {
        if self.fault.replace(fault) != Some(fault) {
            output.emit(StorageEvent::Fault(fault));
        }
    }

    fn refuse(&mut self, output: &mut StorageOutput) {
        (self.connection, self.settings) = (Connection::Off, None);
        output.command(StorageCommand::RemoveKeys(vec![LocalKey::Settings]));
        output.emit(StorageEvent::Fault(StorageFault::Refused));
    }

    /// The player is asked once for a best time, and once for a daily.
    fn offer(&mut self, is_for_daily: bool, output: &mut StorageOutput) {
        let has_offered = if is_for_daily { &mut self.has_offered_for_daily } else { &mut self.has_offered };
        if self.connection == Connection::Off && !std::mem::replace(has_offered, true) {
            output.emit(StorageEvent::RememberOffered { is_for_daily });
        }
    }

    /// A database that could not be reached gets another try after each game.
    pub(super) fn on_game_over(&mut self, is_best_time: bool, is_daily: bool) -> StorageOutput {
        let mut output = Output::default();
        if is_best_time || is_daily {
            self.offer(is_daily, &mut output);
        }
        if self.connection == Connection::Unreachable {
            self.connect(&mut output);
        }
        output
    }

    pub(super) fn on_news(
        &mut self,
        news: StorageNews,
        settings: &mut Settings,
        journal: &mut Journal,
        output: &mut StorageOutput,
    ) {
        match (news, self.connection) {
            (StorageNews::SettingsChanged(Some(text)), connection) => {
                self.read_settings(&text, settings, output);
                if connection == Connection::Off {
                    self.connect(output);
                }
            }
            (StorageNews::WorksOffline(works), _) => self.works_offline = works,
            // An answer can come after the player has switched off.
            (_, Connection::Off) => {}
            (StorageNews::SettingsChanged(None), Connection::Loading | Connection::Loaded) => {
                self.forget(true, output)
            }
            // Another tab's attempt to switch on may have failed, and this tab's games were never stored.
            (StorageNews::SettingsChanged(None), _) => self.disconnect(output),

            (StorageNews::SettingsWritten(true), Connection::Starting) => {
                output.command(StorageCommand::Connect(self.tab))
            }
            (StorageNews::SettingsWritten(true), _) => {}
            (StorageNews::SettingsWritten(false) | StorageNews::Connected(Err(_)), Connection::Starting) => {
                self.refuse(output)
            }
            (StorageNews::SettingsWritten(false), _) => self.report(StorageFault::NotSaved, output),
            (StorageNews::Connected(Ok(())), connection) => {
                output
                    .events
                    .extend((connection == Connection::Starting).then_some(StorageEvent::RememberOn));
                self.connection = Connection::Loading;
                self.fault.take_if(|fault| matches!(fault, StorageFault::NotSaved | StorageFault::Newer));
            }
            (StorageNews::Connected(Err(fault)), _) => {
                self.connection = Connection::Unreachable;
                self.report(fault, output);
            }

            (StorageNews::Entries(entries), _) => {
                self.load(entries, journal);
                output.emit(StorageEvent::JournalMerged);
            }
            (StorageNews::Loaded, _) => {
                self.connection = Connection::Loaded;
                journal.prune();
                let damaged = self.waiting.set_aside.len();
                output.events.extend(
                    (damaged > 0).then_some(StorageEvent::Fault(StorageFault::DamagedRecords(damaged))),
                );
            }
            (StorageNews::Written(result), _) => self.written(result, journal, output),
            (StorageNews::NoOfflineCopy, _) => output.emit(StorageEvent::Fault(StorageFault::NoOfflineCopy)),
        }
    }

    fn load(&mut self, entries: Vec<(String, String)>, journal: &mut Journal) {
        let mut whole = Vec::new();
        for (key, text) in entries {
            match Entry::read(&text) {
                Some(entry) => whole.push(entry),
                None => self.waiting.set_aside.push((key, text)),
            }
        }
        // A copy that a reset removes must not first outrank one that was played after it.
        let (resets, others): (Vec<_>, Vec<_>) =
            whole.into_iter().partition(|entry| matches!(entry, Entry::Reset(_)));
        resets.into_iter().chain(others).for_each(|entry| journal.load(entry));
    }

    fn written(&mut self, result: Result<(), Vec<Key>>, journal: &mut Journal, output: &mut StorageOutput) {
        self.writes_out = self.writes_out.saturating_sub(1);
        match result {
            Ok(()) => _ = self.fault.take_if(|fault| *fault == StorageFault::NotSaved),
            Err(keys) => {
                journal.mark_unsaved(keys);
                self.tab_state = None;
                self.report(StorageFault::NotSaved, output);
            }
        }
    }

    fn write_settings(&mut self, settings: &Settings, output: &mut StorageOutput) {
        self.settings = Some(settings.clone());
        output.command(StorageCommand::WriteSettings(restoring::settings_text(settings)));
    }

    /// Follows every intent: whatever has changed goes to the device.
    pub(super) fn save(
        &mut self,
        settings: &Settings,
        games: (&Play, &Racing),
        journal: &mut Journal,
        wall: i64,
        output: &mut StorageOutput,
    ) {
        if self.is_on() && self.settings.as_ref() != Some(settings) && !self.has_newer_settings {
            self.write_settings(settings, output);
        }
        // A write that failed is tried again when there is something new, and not in a loop.
        let has_news = std::mem::replace(&mut self.edits_seen, journal.edits()) != journal.edits();
        let is_resting = self.fault == Some(StorageFault::NotSaved) && !has_news;
        if matches!(self.connection, Connection::Loading | Connection::Loaded) && !is_resting {
            self.write_changes(games, journal, wall, output);
        }
        if self.is_settled() && !journal.has_unsaved() && !self.migrated.is_empty() {
            output.command(StorageCommand::RemoveKeys(std::mem::take(&mut self.migrated)));
        }
    }

    fn write_changes(
        &mut self,
        (play, racing): (&Play, &Racing),
        journal: &mut Journal,
        wall: i64,
        output: &mut StorageOutput,
    ) {
        let is_loaded = self.connection == Connection::Loaded;
        let mut changes = if is_loaded { std::mem::take(&mut self.waiting) } else { Changes::default() };
        changes.entries = journal.take_unsaved((!is_loaded).then_some(self.tab));
        if !self.tab_state.as_ref().is_some_and(|tab_state| tab_state.holds(play, journal)) {
            let tab_state = TabState::new(self.tab, play, racing, journal, wall);
            changes.tabs.push((self.tab, Some(tab_state.to_text())));
            self.tab_state = Some(tab_state);
        }
        if changes != Changes::default() {
            self.writes_out += 1;
            output.command(StorageCommand::Write(changes));
        }
    }
}
