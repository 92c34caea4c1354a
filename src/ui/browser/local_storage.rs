//! `localStorage`. Merely asking for it can throw.

use leptos::prelude::window;
use minesweeper::app::storage::{LocalKey, LocalKeys};
use web_sys::Storage;

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

pub fn read() -> LocalKeys {
    LocalKeys(
        LocalKey::ALL
            .into_iter()
            .filter_map(|key| Some((key, storage()?.get_item(key.name()).ok()??)))
            .collect(),
    )
}

/// Says whether the text was taken.
pub fn write(key: LocalKey, text: &str) -> bool {
    storage().is_some_and(|storage| storage.set_item(key.name(), text).is_ok())
}

pub fn remove(keys: &[LocalKey]) {
    for key in keys {
        _ = storage().map(|storage| storage.remove_item(key.name()));
    }
}
