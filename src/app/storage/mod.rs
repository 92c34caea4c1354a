//! "Remember on this device": keeping the journal, the settings and this tab's games in the browser.

mod opening;
mod seat;

pub use opening::{LocalKey, Stored, StoredJournal};
pub(super) use seat::Restored;
pub use seat::Seat;

use super::command::Command;
use super::daily::Day;
use super::event::Event;
use super::id::Id;
use super::journal::{Entry, Journal, Key, Unreadable};
use super::play::{Credit, Play};
use super::settings::Settings;
use super::turn::Turn;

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
    pub seats: Vec<(Id, Option<String>)>,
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
    seat: Option<Seat>,
    /// What goes with the next write.
    waiting: Changes,
    writes_out: usize,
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

    pub(super) fn switch_on(&mut self, settings: &Settings, turn: &mut Turn) {
        if !self.is_on() {
            self.connection = Connection::Starting;
            self.write_settings(settings, turn);
        }
    }

    pub(super) fn switch_off(&mut self, turn: &mut Turn) {
        command(turn, StorageCommand::RemoveKeys(LocalKey::ALL.into()));
        self.forget(false, turn);
    }

    fn disconnect(&mut self, turn: &mut Turn) {
        *self = Self { has_offered: true, has_offered_for_daily: true, ..Self::new(self.tab) };
        command(turn, StorageCommand::Erase);
    }

    fn forget(&mut self, is_elsewhere: bool, turn: &mut Turn) {
        self.disconnect(turn);
        turn.emit(Event::Forgotten { is_elsewhere });
    }

    fn connect(&mut self, turn: &mut Turn) {
        self.connection = Connection::Connecting;
        command(turn, StorageCommand::Connect(self.tab));
    }

    fn report(&mut self, fault: StorageFault, turn: &mut Turn) {
        if self.fault.replace(fault) != Some(fault) {
            turn.emit(Event::StorageFault(fault));
        }
    }

    fn refuse(&mut self, turn: &mut Turn) {
        (self.connection, self.settings) = (Connection::Off, None);
        command(turn, StorageCommand::RemoveKeys(vec![LocalKey::Settings]));
        turn.emit(Event::StorageFault(StorageFault::Refused));
    }

    /// The player is asked once for a best time, and once for a daily.
    fn offer(&mut self, is_for_daily: bool, turn: &mut Turn) {
        let has_offered = if is_for_daily { &mut self.has_offered_for_daily } else { &mut self.has_offered };
        if self.connection == Connection::Off && !std::mem::replace(has_offered, true) {
            turn.emit(Event::RememberOffered { is_for_daily });
        }
    }

    pub(super) fn hear(&mut self, event: &Event, turn: &mut Turn) {
        match event {
            Event::Won { credit: Credit::Best, .. } => self.offer(false, turn),
            Event::GameChanged(game) if game.is_finished() && Day::of(game.board.board).is_some() => {
                self.offer(true, turn)
            }
            _ => {}
        }
        match event {
            Event::Won { .. } | Event::Lost(_) if self.connection == Connection::Unreachable => {
                self.connect(turn)
            }
            Event::Imported(_) if !self.is_on() => turn.emit(Event::NotRemembered),
            _ => {}
        }
    }

    pub(super) fn hear_news(
        &mut self,
        news: StorageNews,
        settings: &mut Settings,
        journal: &mut Journal,
        turn: &mut Turn,
    ) {
        match (news, self.connection) {
            (StorageNews::SettingsChanged(Some(text)), connection) => {
                self.read_settings(&text, settings, turn);
                if connection == Connection::Off {
                    self.connect(turn);
                }
            }
            // An answer can come after the player has switched off.
            (_, Connection::Off) => {}
            (StorageNews::SettingsChanged(None), Connection::Loading | Connection::Loaded) => {
                self.forget(true, turn)
            }
            // Another tab's attempt to switch on may have failed, and this tab's games were never stored.
            (StorageNews::SettingsChanged(None), _) => self.disconnect(turn),

            (StorageNews::SettingsWritten(true), Connection::Starting) => {
                command(turn, StorageCommand::Connect(self.tab))
            }
            (StorageNews::SettingsWritten(true), _) => {}
            (StorageNews::SettingsWritten(false) | StorageNews::Connected(Err(_)), Connection::Starting) => {
                self.refuse(turn)
            }
            (StorageNews::SettingsWritten(false), _) => self.report(StorageFault::NotSaved, turn),
            (StorageNews::Connected(Ok(())), connection) => {
                turn.events.extend((connection == Connection::Starting).then_some(Event::RememberOn));
                self.connection = Connection::Loading;
                self.fault.take_if(|fault| matches!(fault, StorageFault::NotSaved | StorageFault::Newer));
            }
            (StorageNews::Connected(Err(fault)), _) => {
                self.connection = Connection::Unreachable;
                self.report(fault, turn);
            }

            (StorageNews::Entries(entries), _) => {
                self.load(entries, journal);
                turn.emit(Event::JournalMerged);
            }
            (StorageNews::Loaded, _) => {
                self.connection = Connection::Loaded;
                journal.prune();
                let damaged = self.waiting.set_aside.len();
                turn.events.extend(
                    (damaged > 0).then_some(Event::StorageFault(StorageFault::DamagedRecords(damaged))),
                );
            }
            (StorageNews::Written(result), _) => self.written(result, journal, turn),
            (StorageNews::NoOfflineCopy, _) => turn.emit(Event::StorageFault(StorageFault::NoOfflineCopy)),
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

    fn written(&mut self, result: Result<(), Vec<Key>>, journal: &mut Journal, turn: &mut Turn) {
        self.writes_out = self.writes_out.saturating_sub(1);
        match result {
            Ok(()) => _ = self.fault.take_if(|fault| *fault == StorageFault::NotSaved),
            Err(keys) => {
                journal.mark_unsaved(keys);
                self.seat = None;
                self.report(StorageFault::NotSaved, turn);
            }
        }
    }

    fn write_settings(&mut self, settings: &Settings, turn: &mut Turn) {
        self.settings = Some(settings.clone());
        command(turn, StorageCommand::WriteSettings(opening::settings_text(settings)));
    }

    /// Ends every turn: whatever has changed goes to the device.
    pub(super) fn save(&mut self, settings: &Settings, play: &Play, journal: &mut Journal, turn: &mut Turn) {
        if self.is_on() && self.settings.as_ref() != Some(settings) && !self.has_newer_settings {
            self.write_settings(settings, turn);
        }
        // A write that failed is tried again when there is something new, and not in a loop.
        let has_news = (turn.events.iter()).any(|event| {
            matches!(event, Event::GameChanged(_) | Event::Imported(_) | Event::HistoryReset(_))
        });
        let is_resting = self.fault == Some(StorageFault::NotSaved) && !has_news;
        if matches!(self.connection, Connection::Loading | Connection::Loaded) && !is_resting {
            self.write_changes(play, journal, turn);
        }
        if self.is_settled() && !journal.has_unsaved() && !self.migrated.is_empty() {
            command(turn, StorageCommand::RemoveKeys(std::mem::take(&mut self.migrated)));
        }
    }

    fn write_changes(&mut self, play: &Play, journal: &mut Journal, turn: &mut Turn) {
        let is_loaded = self.connection == Connection::Loaded;
        let mut changes = if is_loaded { std::mem::take(&mut self.waiting) } else { Changes::default() };
        changes.entries = journal.take_unsaved((!is_loaded).then_some(self.tab));
        if !self.seat.as_ref().is_some_and(|seat| seat.holds(play, journal)) {
            let seat = Seat::new(self.tab, play, journal, turn.world.wall);
            changes.seats.push((self.tab, Some(seat.to_text())));
            self.seat = Some(seat);
        }
        if changes != Changes::default() {
            self.writes_out += 1;
            command(turn, StorageCommand::Write(changes));
        }
    }
}

fn command(turn: &mut Turn, command: StorageCommand) {
    turn.command(Command::Storage(command));
}
