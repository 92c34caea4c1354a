//! Small helpers for the document.

use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, EventTarget, FocusOptions, HtmlElement};

#[wasm_bindgen]
extern "C" {
    /// Safari and Firefox have none, and this throws.
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = vibrate)]
    fn try_vibrate(millis: u32) -> Result<(), JsValue>;
}

pub const CONTROLS: &str = "a[href], button, input, select, summary, textarea";

pub fn root() -> Element {
    document().document_element().expect("a page has a root")
}

pub fn all(parent: &Element, selector: &str) -> impl Iterator<Item = Element> + use<> {
    let found = parent.query_selector_all(selector).ok();
    (0..).map_while(move |index| Some(found.as_ref()?.item(index)?.unchecked_into()))
}

/// Whether a control is on show and enabled, and so can hold the focus.
pub fn is_usable(control: &Element) -> bool {
    !control.has_attribute("disabled") && control.get_bounding_client_rect().height() > 0.0
}

/// The control that has the keyboard, if one does.
pub fn focused() -> Option<Element> {
    document().active_element().filter(|element| !element.matches("body, :disabled").unwrap_or(true))
}

pub fn focus_in_place(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element.focus_with_options(&options);
}

/// Scrolls `frame`, and nothing outside it, no further than it must to show `element` with `room` round it.
pub fn scroll_within(frame: &Element, element: &Element, room: f64) {
    let (outer, inner) = (frame.get_bounding_client_rect(), element.get_bounding_client_rect());
    // Where it cannot all be shown, its start is.
    let shift = |before: f64, after: f64| (after + room).max(0.0).min(before - room);
    frame.scroll_by_with_x_and_y(
        shift(inner.left() - outer.left(), inner.right() - outer.right()),
        shift(inner.top() - outer.top(), inner.bottom() - outer.bottom()),
    );
}

/// Scrolls `frame` so that the point between two elements is at its centre.
pub fn centre_within(frame: &Element, one: &Element, other: &Element) {
    let [frame_at, one, other] = [frame, one, other].map(|element| {
        let edges = element.get_bounding_client_rect();
        (edges.left() + edges.width() / 2.0, edges.top() + edges.height() / 2.0)
    });
    frame.scroll_by_with_x_and_y(one.0.midpoint(other.0) - frame_at.0, one.1.midpoint(other.1) - frame_at.1);
}

/// Hears an event anywhere in the page before its target does, for as long as the page lives.
pub fn capture(name: &str, handler: impl Fn(Event) + 'static) {
    let handler = Closure::<dyn Fn(Event)>::new(handler).into_js_value();
    _ = window().add_event_listener_with_callback_and_bool(name, handler.unchecked_ref(), true);
}

/// Hears an event at one target, for as long as the page lives. Unlike the window's, it may cancel the wheel.
pub fn listen(target: &EventTarget, name: &str, handler: impl Fn(Event) + 'static) {
    let handler = Closure::<dyn Fn(Event)>::new(handler).into_js_value();
    _ = target.add_event_listener_with_callback(name, handler.unchecked_ref());
}

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|media| media.matches())
}

pub fn vibrate() {
    // Chromium logs an error for a vibration before the page's first finished tap.
    let activation = window().navigator().user_activation();
    if activation.is_undefined() || activation.has_been_active() {
        _ = try_vibrate(30);
    }
}

/// Adds rules after the page's own. The policy would refuse a new `style` element.
pub fn adopt_styles(rules: &str) {
    if let Ok(sheet) = web_sys::CssStyleSheet::new() {
        _ = sheet.replace_sync(rules);
        document().set_adopted_style_sheets(&js_sys::Array::of1(&sheet));
    }
}
