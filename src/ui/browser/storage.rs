//! `localStorage`, and the offline copy that goes with it. Merely asking for storage can throw.

use leptos::prelude::window;
use minesweeper::app::intent::{PARTS, Part, StoredTexts};
use wasm_bindgen::prelude::*;
use web_sys::Storage;

#[wasm_bindgen(module = "/src/web/offline.js")]
extern "C" {
    /// Installs the offline copy, or removes it.
    #[wasm_bindgen(js_name = keepOffline)]
    pub fn keep_offline(is_wanted: bool);

    /// Says whether a new release may take over now.
    #[wasm_bindgen(js_name = allowUpdate)]
    pub fn allow_update(is_allowed: bool);
}

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

pub fn read() -> Option<StoredTexts> {
    let (storage, mut texts) = (storage()?, StoredTexts::default());
    for part in PARTS {
        texts[part as usize] = storage.get_item(part.key()).ok()?;
    }
    Some(texts)
}

/// Says whether all of it was taken.
pub fn write(texts: &[(Part, String)]) -> bool {
    storage()
        .is_some_and(|storage| texts.iter().all(|(part, text)| storage.set_item(part.key(), text).is_ok()))
}

pub fn erase() {
    for part in PARTS {
        _ = storage().map(|storage| storage.remove_item(part.key()));
    }
}
