//! Where History is scrolled to.

use std::cell::Cell;

use leptos::prelude::request_animation_frame;
use web_sys::Element;

use crate::ui::browser::dom;

thread_local! {
    /// It outlasts the dialog, which is made anew after a replay.
    static NOTED: Cell<i32> = Cell::default();
}

fn body() -> Option<Element> {
    dom::all(&dom::root(), "dialog .body").next()
}

pub fn note() {
    NOTED.set(body().map_or(0, |body| body.scroll_top()));
}

pub fn restore_once_drawn() {
    request_animation_frame(|| _ = body().map(|body| body.set_scroll_top(NOTED.get())));
}

/// Brings `element` to the top, as far as what follows it allows.
pub fn lead_with_once_drawn(element: Element) {
    request_animation_frame(move || {
        let top = |element: &Element| element.get_bounding_client_rect().top();
        if let Some(body) = body() {
            // The margin leaves room for a focus ring.
            body.scroll_by_with_x_and_y(0.0, top(&element) - top(&body) - 6.0);
        }
    });
}
