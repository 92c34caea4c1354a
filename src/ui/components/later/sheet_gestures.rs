//! The two ways in which a finger closes the result's sheet: a tap on the board above it, and a drag down.

use leptos::prelude::*;
use minesweeper::app::layers::LayerIntent;
use minesweeper::app::view::ResultForm;
use wasm_bindgen::JsCast;
use web_sys::{Element, TouchEvent};

use crate::ui::state::State;

const DRAG_PIXELS: i32 = 48;

/// A clear pane over the board, which closes the sheet when it is tapped.
#[component]
pub fn SheetBackdrop() -> impl IntoView {
    let state = State::expect();
    view! {
        <Show when=move || state.result_form() == Some(ResultForm::Sheet)>
            <div class="sheet-backdrop" on:click=state.sender(LayerIntent::HideResult) />
        </Show>
    }
}

/// Where a finger came down on the sheet. These are touch events, since scrolling cancels pointer events.
#[derive(Clone, Copy, Default)]
pub struct SheetDrag(StoredValue<Option<(i32, i32)>>);

fn place(event: &TouchEvent) -> Option<(i32, i32)> {
    event.changed_touches().get(0).map(|touch| (touch.client_x(), touch.client_y()))
}

impl SheetDrag {
    /// In anything that has been scrolled, a drag down scrolls it back.
    pub fn begin(self, event: &TouchEvent) {
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let mut around = std::iter::successors(target, |element| element.parent_element());
        self.0.set_value(place(event).filter(|_| around.all(|element| element.scroll_top() <= 0)));
    }

    pub fn end(self, event: &TouchEvent) {
        let Some((from, to)) = self.0.write_value().take().zip(place(event)) else { return };
        if to.1 - from.1 >= DRAG_PIXELS.max((to.0 - from.0).abs()) {
            State::expect().dispatch(LayerIntent::HideResult);
        }
    }
}
