//! Key events, for the pure key map.

use std::cell::RefCell;

use minesweeper::app::keys::{Key, KeyUse};
use minesweeper::app::model::Intent;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

use super::dom;

thread_local! {
    /// The control that a pointer pressed last, until Tab is used.
    static POINTED_AT: RefCell<Option<Element>> = RefCell::default();
}

fn control_of(event: &Event) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(dom::CONTROLS).ok()?
}

pub fn follow_pointer() {
    dom::capture("pointerdown", |event| POINTED_AT.set(control_of(&event)));
    dom::capture("keydown", |event| {
        if event.dyn_ref().is_some_and(|event: &KeyboardEvent| event.key() == "Tab") {
            POINTED_AT.take();
        }
    });
}

/// Space and Enter belong to a control that no pointer gave the focus, whatever action has been moved to them.
pub fn is_for_control(event: &KeyboardEvent) -> bool {
    let is_by_keys = |control| POINTED_AT.with_borrow(|pointed| *pointed != Some(control));
    matches!(event.key().as_str(), " " | "Enter") && control_of(event).is_some_and(is_by_keys)
}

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
