//! Carries out storage's commands.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::task::spawn_local;
use minesweeper::app::id::Id;
use minesweeper::app::storage::{LocalKey, StorageCommand, StorageIntent, StorageNews, WriteFault};

use super::database::{self, Database};
use super::{Dispatch, local_storage, tabs};

#[derive(Clone)]
pub struct StorageRunner {
    database: Rc<RefCell<Option<Rc<Database>>>>,
    dispatch: Dispatch,
}

impl StorageRunner {
    pub fn new(dispatch: Dispatch) -> Self {
        Self { database: Rc::default(), dispatch }
    }

    fn report(&self, news: StorageNews) {
        (self.dispatch)(StorageIntent::News(news).into());
    }

    pub fn run(self, command: StorageCommand) {
        match command {
            StorageCommand::ReadKeys => self.report(StorageNews::Keys(local_storage::read())),
            StorageCommand::ReadTabs => spawn_local(async move {
                let stored = database::read_stored().await;
                (self.dispatch)(StorageIntent::Restore(Box::new(stored)).into());
            }),
            StorageCommand::SwitchOn(keys) => {
                database::ask_to_persist();
                self.report(StorageNews::KeysWritten(
                    keys.iter().all(|(key, text)| local_storage::write(*key, text)),
                ));
            }
            StorageCommand::WriteSettings(text) => self.report(match local_storage::read() {
                keys if keys.is_remembering() => {
                    StorageNews::KeysWritten(local_storage::write(LocalKey::Settings, &text))
                }
                keys => StorageNews::Keys(keys),
            }),
            StorageCommand::RemoveKeys(keys) => local_storage::remove(&keys),
            StorageCommand::Connect(tab) => spawn_local(self.connect(tab)),
            StorageCommand::Write(scope, changes) => {
                let keys = changes.entries.iter().map(|(key, _)| *key).collect();
                // The transaction begins in this handler, so that a tab that closes now has still saved.
                let writing = self.database.borrow().as_ref().map(|database| database.write(changes));
                spawn_local(async move {
                    let result = match writing {
                        Some(writing) => writing.await,
                        None => Err(WriteFault::Closed),
                    };
                    self.report(StorageNews::Written(scope, result.map_err(|fault| (fault, keys))));
                });
            }
            StorageCommand::Erase => {
                self.database.take();
                tabs::forget_this_tab();
                if !local_storage::read().is_remembering() {
                    database::delete();
                }
            }
        }
    }

    async fn connect(self, tab: Id) {
        let listener = self.clone();
        let load = async {
            let database =
                Rc::new(Database::open(move |entries| listener.report(StorageNews::Entries(entries))).await?);
            self.database.replace(Some(Rc::clone(&database)));
            tabs::announce(tab);
            self.report(StorageNews::Connected(Ok(())));
            database.load(|entries| self.report(StorageNews::Entries(entries))).await
        };
        self.report(
            load.await.map_or_else(|fault| StorageNews::Connected(Err(fault)), |()| StorageNews::Loaded),
        );
    }
}
