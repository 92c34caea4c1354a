//! The journal in IndexedDB, and the channel on which tabs tell each other what they have written.

use gloo_timers::future::TimeoutFuture;
use idb::{
    DatabaseEvent, Factory, KeyRange, ObjectStore, ObjectStoreParams, Query, Transaction, TransactionMode,
};
use js_sys::Promise;
use minesweeper::app::journal::ItemKey;
use minesweeper::app::storage::{Changes, StorageFault, Stored, StoredJournal, TabState, WriteFault};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{BroadcastChannel, MessageEvent};

use super::{local_storage, tabs};

const NAME: &str = "minesweeper:journal";
const VERSION: u32 = 1;
const ENTRIES: &str = "entries";
const TAB_STATES: &str = "seats";
const SET_ASIDE: &str = "set-aside";
/// A batch is read or written in a few milliseconds, so a long journal holds up no press.
const BATCH: u32 = 250;

#[wasm_bindgen]
extern "C" {
    /// On plain http there is no storage manager, and this throws.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<Promise, JsValue>;
}

type Entries = Vec<(String, String)>;

pub struct Database {
    connection: idb::Database,
    channel: BroadcastChannel,
    _on_message: Closure<dyn Fn(MessageEvent)>,
}

fn fault(error: idb::Error) -> StorageFault {
    match error {
        idb::Error::DomException(error) if error.name() == "VersionError" => StorageFault::Newer,
        _ => StorageFault::NotSaved,
    }
}

async fn connect() -> Result<idb::Database, idb::Error> {
    let mut request = Factory::new()?.open(NAME, Some(VERSION))?;
    request.on_upgrade_needed(|event| {
        for store in [ENTRIES, TAB_STATES, SET_ASIDE] {
            _ = event
                .database()
                .and_then(|database| database.create_object_store(store, ObjectStoreParams::new()));
        }
    });
    let mut connection = request.await?;
    // Another tab is deleting the database, or a newer release needs it.
    connection.on_version_change(|event| {
        _ = event.target().map(|target| target.unchecked_into::<web_sys::IdbDatabase>().close());
    });
    Ok(connection)
}

fn texts(values: Vec<JsValue>) -> impl Iterator<Item = String> {
    values.into_iter().map(|value| value.as_string().unwrap_or_default())
}

/// What the page needs to open. If the database fails, connecting will say why.
pub async fn read_stored() -> Stored {
    let journal = read_tabs().await.unwrap_or_default();
    Stored {
        local: local_storage::read(),
        journal,
        previous_tab: tabs::previous(),
        open_tabs: tabs::open().await,
    }
}

async fn read_tabs() -> Result<StoredJournal, idb::Error> {
    let connection = connect().await?;
    let transaction = connection.transaction(&[TAB_STATES, ENTRIES], TransactionMode::ReadOnly)?;
    // It closes once the transaction has ended.
    connection.close();
    let tabs = transaction.object_store(TAB_STATES)?.get_all(None, None)?.await?;
    let tabs: Vec<TabState> = texts(tabs).filter_map(|text| TabState::read(&text)).collect();
    let (entries, mut games) = (transaction.object_store(ENTRIES)?, Vec::new());
    for id in tabs.iter().flat_map(TabState::game_ids) {
        games.extend(texts(
            entries.get_all(Some(Query::Key(ItemKey::Game(id).to_string().into())), None)?.await?,
        ));
    }
    Ok(StoredJournal { tabs, games })
}

/// Firefox prompts for this, so it is asked only as the player switches Remember on.
pub fn ask_to_persist() {
    _ = persist();
}

pub fn delete() {
    _ = Factory::new().and_then(|factory| factory.delete(NAME));
}

impl Database {
    /// `on_entries` is given the entries that other tabs write.
    pub async fn open(on_entries: impl Fn(Entries) + 'static) -> Result<Self, StorageFault> {
        let connection = connect().await.map_err(fault)?;
        let channel = BroadcastChannel::new(NAME).map_err(|_| StorageFault::NotSaved)?;
        let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |message: MessageEvent| {
            let lines = message.data().as_string().unwrap_or_default();
            on_entries(
                lines
                    .lines()
                    .filter_map(|line| line.split_once(' '))
                    .map(|(key, text)| (key.into(), text.into()))
                    .collect(),
            );
        });
        channel.set_onmessage(Some(on_message.as_ref().unchecked_ref()));
        Ok(Self { connection, channel, _on_message: on_message })
    }

    /// Gives every entry to `take`, a batch at a time.
    pub async fn load(&self, take: impl Fn(Entries)) -> Result<(), StorageFault> {
        let mut after = String::new();
        loop {
            let batch = self.batch_after(&after).await.map_err(fault)?;
            let Some((last, _)) = batch.last().filter(|(last, _)| *last > after) else { return Ok(()) };
            after.clone_from(last);
            take(batch);
        }
    }

    async fn batch_after(&self, key: &str) -> Result<Entries, idb::Error> {
        let store =
            self.connection.transaction(&[ENTRIES], TransactionMode::ReadOnly)?.object_store(ENTRIES)?;
        let range =
            || KeyRange::lower_bound(&key.into(), Some(true)).map(|range| Some(Query::KeyRange(range)));
        let keys = store.get_all_keys(range()?, Some(BATCH))?.await?;
        let values = store.get_all(range()?, Some(BATCH))?.await?;
        Ok(texts(keys).zip(texts(values)).collect())
    }

    /// Begins at once. All the changes are committed, or none.
    pub fn write(&self, changes: Changes) -> impl Future<Output = Result<(), WriteFault>> + use<> {
        let (begun, channel) = (self.begin(&changes), self.channel.clone());
        async move {
            let (store, ending) = begun?;
            for batch in changes.entries.chunks(BATCH as usize).skip(1) {
                // Waiting on a request lets the page take a press, and keeps the transaction open.
                let Ok(request) = store.count(Some(Query::Key("".into()))) else { break };
                if request.await.is_err() || put_all(&store, batch).is_err() {
                    _ = store.transaction().abort();
                    break;
                }
            }
            ending.await?;
            for (place, batch) in changes.entries.chunks(BATCH as usize).enumerate() {
                if place > 0 {
                    TimeoutFuture::new(0).await;
                }
                let lines: String = batch
                    .iter()
                    .filter_map(|(key, text)| Some(format!("{key} {}\n", text.as_ref()?)))
                    .collect();
                if !lines.is_empty() {
                    _ = channel.post_message(&lines.into());
                }
            }
            Ok(())
        }
    }

    /// Writes all but the later batches of entries, and gives their store with the transaction's end.
    fn begin(
        &self,
        changes: &Changes,
    ) -> Result<(ObjectStore, impl Future<Output = Result<(), WriteFault>> + use<>), WriteFault> {
        let stores = [ENTRIES, TAB_STATES, SET_ASIDE];
        let transaction = self
            .connection
            .transaction(&stores, TransactionMode::ReadWrite)
            .map_err(|_| WriteFault::Closed)?;
        let (first, later) = changes.entries.split_at(changes.entries.len().min(BATCH as usize));
        let put = || -> Result<ObjectStore, idb::Error> {
            let (entries, tabs) = (transaction.object_store(ENTRIES)?, transaction.object_store(TAB_STATES)?);
            for (key, text) in &changes.set_aside {
                set(&transaction.object_store(SET_ASIDE)?, key, Some(text))?;
                set(&entries, key, None)?;
            }
            for (tab, text) in &changes.tabs {
                set(&tabs, &tab.to_string(), text.as_deref())?;
            }
            put_all(&entries, first).map(|()| entries)
        };
        let Ok(entries) = put() else {
            _ = transaction.abort();
            return Err(WriteFault::Full);
        };
        let transaction = if later.is_empty() {
            transaction.commit().map_err(|_| WriteFault::Closed)?
        } else {
            transaction
        };
        Ok((entries, ending(transaction)))
    }
}

/// A transaction's own future ends at its first error, and drops the handler for the abort that follows.
fn ending(mut transaction: Transaction) -> impl Future<Output = Result<(), WriteFault>> {
    let ended = Promise::new(&mut |completed, aborted| {
        transaction.on_complete(move |_| _ = completed.call0(&JsValue::NULL));
        transaction.on_abort(move |_| _ = aborted.call0(&JsValue::NULL));
    });
    async move {
        JsFuture::from(ended).await.map(drop).map_err(|_| match transaction.error() {
            Some(error) if error.name() != "QuotaExceededError" => WriteFault::Closed,
            _ => WriteFault::Full,
        })
    }
}

fn put_all(store: &ObjectStore, entries: &[(ItemKey, Option<String>)]) -> Result<(), idb::Error> {
    entries.iter().try_for_each(|(key, text)| set(store, &key.to_string(), text.as_deref()))
}

fn set(store: &ObjectStore, key: &str, text: Option<&str>) -> Result<(), idb::Error> {
    match text {
        Some(text) => store.put(&text.into(), Some(&key.into())).map(drop),
        None => store.delete(JsValue::from(key)).map(drop),
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        self.connection.close();
        self.channel.close();
    }
}
