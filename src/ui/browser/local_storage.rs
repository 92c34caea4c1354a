//! `localStorage`. Merely asking for it can throw.

use leptos::prelude::window;
use minesweeper::app::storage::LocalKey;
use web_sys::Storage;

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

/// Those of our keys that are there, with their texts.
pub fn read() -> Vec<(LocalKey, String)> {
    LocalKey::ALL.into_iter().filter_map(|key| Some((key, storage()?.get_item(key.name()).ok()??))).collect()
}

/// Says whether the text was taken.
pub fn write_settings(text: &str) -> bool {
    storage().is_some_and(|storage| storage.set_item(LocalKey::Settings.name(), text).is_ok())
}

pub fn remove(keys: &[LocalKey]) {
    for key in keys {
        _ = storage().map(|storage| storage.remove_item(key.name()));
    }
}
