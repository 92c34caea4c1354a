//! Keys at the pointer: Space and F act on the cell under the mouse, unless the keyboard has the focus.

use leptos::prelude::*;
use minesweeper::app::keys::KeyUse;
use minesweeper::app::settings::Switch;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::browser::{dom, keys};
use super::cells::cell_index;
use super::state::State;

pub fn listen(state: State) {
    // `:focus-visible` cannot tell this, since any key turns it on.
    let (was_last_a_key, is_focus_by_keys) = (StoredValue::new(false), StoredValue::new(false));
    dom::capture("pointerdown", move |_| {
        was_last_a_key.set_value(false);
        is_focus_by_keys.set_value(false);
    });
    // A dialog takes focus and gives it back, and changes nothing here, whatever opens or closes it.
    let has_dialog = move || state.dialog.read_untracked().is_some();
    dom::capture("focusin", move |_| {
        if was_last_a_key.get_value() && !has_dialog() {
            is_focus_by_keys.set_value(true);
        }
    });
    // A key such as H puts the focus on a cell. The mouse takes the board back as soon as it moves.
    dom::capture("pointermove", move |_| {
        if is_focus_by_keys.get_value() && dom::focused().as_ref().and_then(cell_index).is_some() {
            is_focus_by_keys.set_value(false);
        }
    });
    dom::capture("keydown", move |event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        let has_keyboard = is_focus_by_keys.get_value() && dom::focused().is_some();
        let is_free = state.settings.read_untracked().is_on(Switch::KeysAtPointer)
            && !has_dialog()
            && !has_keyboard
            && !keys::is_for_text_field(event);
        let used = if is_free { at_pointer(event, state) } else { KeyUse::LeftToBrowser };
        was_last_a_key.set_value(used == KeyUse::LeftToBrowser && !has_dialog());
        state.press_key(event, used);
    });
}

fn at_pointer(event: &KeyboardEvent, state: State) -> KeyUse {
    let hovered = document().query_selector("[role=gridcell]:hover").ok().flatten();
    let cell = hovered.as_ref().and_then(cell_index).and_then(|index| state.cells.target(index));
    let (cell, mode) = (cell.map(|target| target.cell), state.game.read_untracked().mode);
    state.read_key(event, |key, choices| key.at_pointer(choices, cell, mode))
}
