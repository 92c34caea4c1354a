//! Keys at the pointer: Space and F act on the cell under the mouse, unless the keyboard has the focus.

use leptos::prelude::*;
use minesweeper::app::keys::KeyUse;
use minesweeper::app::settings::Switch;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::browser::{dom, keys};
use super::components::cell_index;
use super::state::State;

pub fn listen(state: State) {
    // `:focus-visible` cannot tell this, since any key turns it on.
    let (was_last_a_key, is_focus_by_keys) = (StoredValue::new(false), StoredValue::new(false));
    dom::capture("pointerdown", move |_| {
        was_last_a_key.set_value(false);
        is_focus_by_keys.set_value(false);
    });
    dom::capture("focusin", move |_| is_focus_by_keys.set_value(was_last_a_key.get_value()));
    // A key such as H puts the focus on a cell. The mouse takes the board back as soon as it moves.
    dom::capture("pointermove", move |_| {
        if is_focus_by_keys.get_value() && dom::focused().as_ref().and_then(cell_index).is_some() {
            is_focus_by_keys.set_value(false);
        }
    });
    dom::capture("keydown", move |event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        let is_free = state.settings.read_untracked().is_on(Switch::KeysAtPointer)
            && state.dialog.read_untracked().is_none()
            && !(is_focus_by_keys.get_value() && dom::focused().is_some())
            && !keys::is_for_text_field(event);
        let used = if is_free { at_pointer(event, state) } else { KeyUse::LeftToBrowser };
        was_last_a_key.set_value(used == KeyUse::LeftToBrowser);
        state.press_key(event, used);
    });
}

fn at_pointer(event: &KeyboardEvent, state: State) -> KeyUse {
    let hovered = document().query_selector("[role=gridcell]:hover").ok().flatten();
    let cell = hovered.as_ref().and_then(cell_index).and_then(|index| state.cells.target(index));
    keys::read(event, |key| key.at_pointer(cell.map(|target| target.cell), state.game.read_untracked().mode))
}
