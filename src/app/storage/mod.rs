//! "Remember on this device": keeping the journal, the settings and this tab's games in the browser.

mod keys;
mod messages;
mod restoring;
mod saving;
mod tab_state;

pub use keys::{LocalKey, LocalKeys};
pub use messages::{
    Changes, StorageCommand, StorageEvent, StorageFault, StorageIntent, StorageNews, Stored, StoredJournal,
    WriteFault, WriteScope,
};
pub(super) use tab_state::Restored;
pub use tab_state::TabState;

use super::id::Id;
use super::journal::{Item, Journal};
use super::output::Output;
use super::settings::Settings;

type StorageOutput = Output<StorageEvent, StorageCommand>;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Connection {
    #[default]
    Off,
    /// The page has just opened, and waits to hear which games are this tab's.
    Opening,
    /// The player has just switched it on, and waits to hear.
    Starting,
    /// The connection was lost, and the keys will say whether the data is still wanted.
    Checking,
    Connecting,
    Unreachable,
    /// This tab's games are written at once. The rest waits, as the database may have later copies.
    Loading,
    Loaded,
}

#[derive(Debug, Default)]
pub struct Storage {
    tab: Id,
    /// The tabs that were open when this one opened.
    other_tabs: Vec<Id>,
    connection: Connection,
    /// Whether the database has ever answered, so that this tab's games may be stored.
    has_connected: bool,

    generation: Option<String>,
    /// What is wrong, for as long as it is.
    fault: Option<StorageFault>,
    works_offline: bool,
    /// Whether the player has said no to saving, or has switched it off.
    is_declined: bool,

    /// As last read or written.
    settings: Option<Settings>,
    settings_text: Option<String>,
    /// Settings from a newer release are never written over.
    has_newer_settings: bool,
    tab_state: Option<TabState>,
    /// Changes that are not urgent, and go with the next write of [`WriteScope::Rest`].
    waiting: Changes,
    /// The first release's keys, which go once what they held is committed.
    migrated: Vec<LocalKey>,

    writes_out: usize,
    edits_seen: u64,
    has_own_failed: bool,
    has_rest_failed: bool,
    has_reconnected: bool,
}

impl Storage {
    pub(super) fn new(tab: Id) -> Self {
        Self { tab, ..Self::default() }
    }

    pub fn is_on(&self) -> bool {
        self.connection != Connection::Off
    }

    pub fn is_loading(&self) -> bool {
        !matches!(self.connection, Connection::Off | Connection::Unreachable | Connection::Loaded)
    }

    pub(super) fn is_opening(&self) -> bool {
        self.connection == Connection::Opening
    }

    /// Whether this tab's games are reaching the device.
    pub(super) fn is_saving(&self) -> bool {
        matches!(self.connection, Connection::Loading | Connection::Loaded)
            && !self.fault.is_some_and(StorageFault::stops_saving)
    }

    /// Whether the result still asks about saving.
    pub fn is_unanswered(&self) -> bool {
        !self.is_on() && !self.is_declined
    }

    pub(super) fn decline(&mut self) {
        self.is_declined = true;
    }

    pub fn works_offline(&self) -> bool {
        self.works_offline
    }

    pub fn fault(&self) -> Option<StorageFault> {
        self.fault
    }

    /// Whether what an earlier event told the player is still so.
    pub(super) fn bears_out(&self, event: StorageEvent) -> bool {
        use StorageEvent::{Fault, Forgotten, NotRemembered, RememberOn};
        match event {
            Forgotten { .. } | NotRemembered | Fault(StorageFault::Refused) => !self.is_on(),
            RememberOn => self.is_on(),
            Fault(StorageFault::NoOfflineCopy) => self.is_on() && !self.works_offline,
            Fault(fault) if fault.stops_saving() => self.fault.is_some(),
            _ => true,
        }
    }

    pub(super) fn tab(&self) -> Id {
        self.tab
    }

    pub(super) fn is_other_open_tab(&self, tab: Id) -> bool {
        self.other_tabs.contains(&tab)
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

    pub(super) fn switch_on(&mut self, settings: &Settings, generation: Id) -> StorageOutput {
        if self.is_on() {
            return Output::default();
        }
        let text = keys::settings_text(settings);
        (self.connection, self.generation) = (Connection::Starting, Some(generation.to_string()));
        (self.settings, self.settings_text) = (Some(settings.clone()), Some(text.clone()));
        // Other tabs follow the settings key, so it comes last.
        Output::default().with(StorageCommand::SwitchOn(vec![
            (LocalKey::Generation, generation.to_string()),
            (LocalKey::Settings, text),
        ]))
    }

    pub(super) fn switch_off(&mut self) -> StorageOutput {
        let mut output = Output::event(StorageEvent::Forgotten { is_elsewhere: false });
        output.command(StorageCommand::RemoveKeys(LocalKey::ALL.into()));
        self.disconnect(&mut output);
        output
    }

    fn disconnect(&mut self, output: &mut StorageOutput) {
        *self = Self { is_declined: true, ..Self::new(self.tab) };
        output.command(StorageCommand::Erase);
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

    /// The end of a game is the time to try again what did not fit.
    pub(super) fn on_game_over(&mut self) {
        self.has_rest_failed = false;
    }

    pub(super) fn on_news(
        &mut self,
        news: StorageNews,
        settings: &mut Settings,
        journal: &mut Journal,
    ) -> StorageOutput {
        let mut output = Output::default();
        match (news, self.connection) {
            (StorageNews::Keys(keys), _) => self.follow_keys(&keys, settings, &mut output),
            (StorageNews::WorksOffline(works), _) => self.works_offline = works,
            // An answer can come after the player has switched off.
            (StorageNews::Written(WriteScope::Import, _), Connection::Off) => {
                output.emit(StorageEvent::ImportFailed { tries_again: false });
            }
            (_, Connection::Off) => {}

            (StorageNews::KeysWritten(true), Connection::Starting) => {
                output.command(StorageCommand::Connect(self.tab))
            }
            (StorageNews::KeysWritten(true), _) => {}
            (StorageNews::KeysWritten(false) | StorageNews::Connected(Err(_)), Connection::Starting) => {
                (self.connection, self.settings, self.settings_text) = (Connection::Off, None, None);
                output.command(StorageCommand::RemoveKeys(vec![LocalKey::Settings, LocalKey::Generation]));
                output.emit(StorageEvent::Fault(StorageFault::Refused));
            }
            (StorageNews::KeysWritten(false), _) => self.report(StorageFault::NotSaved, &mut output),
            (StorageNews::Connected(Ok(())), connection) => {
                output
                    .events
                    .extend((connection == Connection::Starting).then_some(StorageEvent::RememberOn));
                (self.connection, self.has_connected, self.tab_state) = (Connection::Loading, true, None);
                (self.has_own_failed, self.has_rest_failed) = (false, false);
                journal.start_loading();
            }
            (StorageNews::Connected(Err(fault)), _) => {
                self.connection = Connection::Unreachable;
                self.report(fault, &mut output);
            }

            (StorageNews::Entries(entries), _) => {
                self.load(entries, journal);
                output.emit(StorageEvent::JournalMerged);
            }
            (StorageNews::Loaded, Connection::Loading) => {
                self.connection = Connection::Loaded;
                self.fault.take_if(|fault| *fault == StorageFault::Newer);
                journal.finish_loading(self.tab);
                journal.prune();
                let damaged = self.waiting.set_aside.len();
                output.events.extend(
                    (damaged > 0).then_some(StorageEvent::Fault(StorageFault::DamagedRecords(damaged))),
                );
            }
            (StorageNews::Loaded, _) => {}
            (StorageNews::Written(scope, result), _) => self.on_written(scope, result, journal, &mut output),
            (StorageNews::NoOfflineCopy, _) => output.emit(StorageEvent::Fault(StorageFault::NoOfflineCopy)),
        }
        output
    }

    /// Follows the switch and the settings, which another tab or the browser itself may have changed.
    fn follow_keys(&mut self, keys: &LocalKeys, settings: &mut Settings, output: &mut StorageOutput) {
        let generation = keys.get(LocalKey::Generation).cloned();
        if self.is_on() && (!keys.is_remembering() || generation != self.generation) {
            // Another tab's attempt to switch on may have failed, and then this tab's games were never stored.
            output
                .events
                .extend(self.has_connected.then_some(StorageEvent::Forgotten { is_elsewhere: true }));
            self.disconnect(output);
        }
        let Some(text) = keys.get(LocalKey::Settings) else { return };
        self.generation = generation;
        if self.settings_text.as_ref() != Some(text) {
            self.read_settings(text, settings, output);
        }
        if matches!(self.connection, Connection::Off | Connection::Checking | Connection::Unreachable) {
            self.connect(output);
        }
    }

    fn load(&mut self, entries: Vec<(String, String)>, journal: &mut Journal) {
        let mut whole = Vec::new();
        for (key, text) in entries {
            match Item::read(&text) {
                Some(entry) => whole.push(entry),
                None => self.waiting.set_aside.push((key, text)),
            }
        }
        // A game that has come back from a reset must find that reset undone.
        let (resets, others): (Vec<_>, Vec<_>) =
            whole.into_iter().partition(|entry| matches!(entry, Item::Reset(_)));
        resets.into_iter().chain(others).for_each(|entry| journal.load(entry));
    }
}
