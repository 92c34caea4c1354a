//! `localStorage`. Merely asking for it can throw.

use leptos::prelude::window;
use minesweeper::app::intent::{PARTS, Part, StoredTexts};

use web_sys::Storage;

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
