//! Carries out what the model asks of the browser. Answers go back as intents.

use std::rc::Rc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use minesweeper::app::command::Command;
use minesweeper::app::id::Id;
use minesweeper::app::intent::Intent;
use minesweeper::app::share::ShareKind;
use minesweeper::app::storage::{StorageCommand, StorageNews};
use minesweeper::app::text::clipboard_text;

use super::browser::database::{self, Database};
use super::browser::{clipboard, files, local_storage, share_sheet, tabs};
use super::focus::Aim;
use super::state::State;

pub fn run(command: Command, state: State) {
    match command {
        Command::ShowCursor => state.focus.aim(Aim::ShowCursor),
        Command::ShowBoard => state.focus.aim(Aim::ShowBoard),
        Command::FocusCursor => state.focus.aim(Aim::FocusCursor),
        Command::Copy(share) => {
            let writing = clipboard::write(&clipboard_text(&share));
            spawn_local(async move { state.dispatch(Intent::Copied(writing.await)) });
        }
        Command::Share(share) => {
            let sharing = share_sheet::open(&clipboard_text(&share));
            spawn_local(async move {
                if !sharing.await {
                    state.dispatch(Intent::Copy(ShareKind::Result));
                }
            });
        }
        Command::Download { name, bytes } => files::download(name, &bytes),
        Command::SetAddress(fragment) => state.address.set(fragment),
        Command::Work(request) => state.solver().send(request.as_slice().into()),
        Command::CancelWork => state.solver().cancel(),
        Command::Storage(command) => run_storage(command, state),
    }
}

fn run_storage(command: StorageCommand, state: State) {
    match command {
        StorageCommand::WriteSettings(text) => {
            tell(state, StorageNews::SettingsWritten(local_storage::write_settings(&text)));
        }
        StorageCommand::RemoveKeys(keys) => local_storage::remove(&keys),
        StorageCommand::Connect(tab) => spawn_local(connect(tab, state)),
        StorageCommand::Write(changes) => {
            // The transaction begins in this handler, so that a tab that closes now has still saved.
            let writing = state.database.get_value().map(|database| database.write(&changes));
            spawn_local(async move {
                let is_written = match writing {
                    Some(writing) => writing.await,
                    None => false,
                };
                let keys = || changes.entries.iter().map(|(key, _)| *key).collect();
                tell(state, StorageNews::Written(is_written.then_some(()).ok_or_else(keys)));
            });
        }
        StorageCommand::Erase => {
            state.database.set_value(None);
            tabs::forget_this_tab();
            if local_storage::read().is_empty() {
                database::delete();
            }
        }
    }
}

fn tell(state: State, news: StorageNews) {
    state.dispatch(Intent::Storage(news));
}

async fn connect(tab: Id, state: State) {
    let load = async {
        let database =
            Rc::new(Database::open(move |entries| tell(state, StorageNews::Entries(entries))).await?);
        state.database.set_value(Some(Rc::clone(&database)));
        tabs::announce(tab);
        tell(state, StorageNews::Connected(Ok(())));
        database.load(|entries| tell(state, StorageNews::Entries(entries))).await
    };
    tell(state, load.await.map_or_else(|fault| StorageNews::Connected(Err(fault)), |()| StorageNews::Loaded));
}
