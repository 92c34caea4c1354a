//! What storage asks of the browser, what it hears back, and what it tells the model.

use super::keys::{LocalKey, LocalKeys};
use super::tab_state::TabState;
use crate::app::backup::Unreadable;
use crate::app::id::Id;
use crate::app::journal::ItemKey;

#[derive(Clone, Debug, PartialEq)]
pub enum StorageIntent {
    Remember,
    /// No, to the result's question.
    Decline,
    Forget,
    /// What the device held as the page opened.
    Restore(Box<Stored>),
    News(StorageNews),
}

/// All that the page needs before it shows a board. The rest of the journal follows.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stored {
    pub local: LocalKeys,
    pub journal: StoredJournal,
    /// What this tab was called before a reload.
    pub previous_tab: Option<Id>,
    pub open_tabs: Vec<Id>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct StoredJournal {
    pub tabs: Vec<TabState>,
    /// The entries of the tabs' games.
    pub games: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StorageEvent {
    /// The journal took in games from another tab, or from the device as the page opened.
    JournalMerged,
    ImportStored,
    ImportFailed {
        tries_again: bool,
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
    /// Answer with `Keys`.
    ReadKeys,
    /// Answer with `StorageIntent::Restore`.
    ReadTabs,
    /// Write these, ask for persistent storage, and answer with `KeysWritten`.
    SwitchOn(Vec<(LocalKey, String)>),
    /// Answer with `KeysWritten`. If the player has removed the key, write nothing and answer with `Keys`.
    WriteSettings(String),
    RemoveKeys(Vec<LocalKey>),
    /// Open the database for this tab. Answer with `Connected`, the entries in batches, and `Loaded`.
    Connect(Id),
    /// Write in one transaction, tell the other tabs of the entries, and answer with `Written`.
    Write(WriteScope, Changes),
    /// Close the database, and delete it unless the settings key is back.
    Erase,
}

/// What a write is of. Each has a transaction of its own, so that a large one that fails holds up no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WriteScope {
    /// This tab's games.
    Own,
    /// Whatever else storage lacks.
    Rest,
    Import,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Changes {
    /// `None` removes the entry.
    pub entries: Vec<(ItemKey, Option<String>)>,
    pub tabs: Vec<(Id, Option<String>)>,
    /// The keys and texts of damaged entries, which move to a store of their own.
    pub set_aside: Vec<(String, String)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum StorageNews {
    KeysWritten(bool),
    /// The keys as they now are. It also comes unasked, when another tab changes one or this tab is shown.
    Keys(LocalKeys),
    Connected(Result<(), StorageFault>),
    /// Keys and texts, from the database or from another tab.
    Entries(Vec<(String, String)>),
    Loaded,
    /// A failure gives back the keys of the entries.
    Written(WriteScope, Result<(), (WriteFault, Vec<ItemKey>)>),
    /// The offline copy that was just asked for could not be made.
    NoOfflineCopy,
    /// Whether a whole offline copy now controls the page.
    WorksOffline(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WriteFault {
    Full,
    /// As when iOS has closed a background tab's connection.
    Closed,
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

impl StorageFault {
    pub fn stops_saving(self) -> bool {
        matches!(self, Self::NotSaved | Self::Newer)
    }
}
