//! Key events, for the pure key map.

use minesweeper::app::input::{Key, KeyUse};
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use crate::ui::state::State;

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
    target.is_some_and(|target| target.matches("input:not([type]), textarea").unwrap_or(false))
}

pub fn act(event: &KeyboardEvent, used: KeyUse, state: State) {
    if used != KeyUse::LeftToBrowser {
        event.prevent_default();
    }
    if let KeyUse::Acts(intent) = used {
        state.dispatch(intent);
    }
}
