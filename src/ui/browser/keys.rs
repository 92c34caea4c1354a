//! Key events, for the pure key map.

use minesweeper::app::keys::{Key, KeyUse};
use minesweeper::app::model::Intent;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

pub fn read<T>(event: &KeyboardEvent, read: impl FnOnce(Key<'_>) -> T) -> T {
    read(Key {
        name: &event.key(),
        code: &event.code(),
        shift: event.shift_key(),
        control: event.ctrl_key(),
        alt_or_meta: event.alt_key() || event.meta_key(),
        is_repeat: event.repeat(),
    })
}

pub fn is_for_text_field(event: &KeyboardEvent) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    // A field has no use for Escape, unless an input method is composing in it.
    let is_free = event.key() == "Escape" && !event.is_composing();
    !is_free && target.is_some_and(|target| target.matches("input:not([type]), textarea").unwrap_or(false))
}

/// Keeps a key that the page uses from the browser, and gives what it asks for.
pub fn claim(event: &KeyboardEvent, used: KeyUse) -> Option<Intent> {
    if used != KeyUse::LeftToBrowser {
        event.prevent_default();
    }
    if let KeyUse::Acts(intent) = used { Some(intent) } else { None }
}
