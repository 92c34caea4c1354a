//! Small helpers for the document. Callbacks are boxed so that each helper is compiled once.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use js_sys::{Function, Promise, Reflect};
use leptos::prelude::{Effect, document, request_animation_frame, window};
use wasm_bindgen::prelude::*;
use web_sys::{
    Element, Event, EventTarget, FocusOptions, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition,
};

pub fn root() -> HtmlElement {
    document().document_element().expect("a page has a root").unchecked_into()
}

/// `None` removes the attribute.
pub fn set_attribute(element: &Element, name: &str, value: Option<&str>) {
    _ = match value {
        Some(value) => element.set_attribute(name, value),
        None => element.remove_attribute(name),
    };
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

pub fn all(parent: &Element, selector: &str) -> Vec<HtmlElement> {
    let Ok(found) = parent.query_selector_all(selector) else { return Vec::new() };
    (0..found.length()).filter_map(|index| Some(found.item(index)?.unchecked_into())).collect()
}

/// Scrolls no further than it must.
pub fn scroll_to(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    options.set_inline(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

pub fn focus_in_place(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element.focus_with_options(&options);
}

/// Called before `part` is emptied or disabled. If focus is in it and nothing else takes it, the board does.
pub fn keep_focus_from(part: &Element) {
    if part.contains(document().active_element().as_deref()) {
        next_frame(|| {
            let is_held = |element: Element| element.matches(":not(body, :disabled)").unwrap_or(true);
            if !document().active_element().is_some_and(is_held) {
                _ = find("[role=gridcell][tabindex='0']").as_ref().map(focus_in_place);
            }
        });
    }
}

/// Listens for as long as the page lives.
pub fn listen<E: JsCast>(target: &EventTarget, name: &str, handler: impl Fn(E) + 'static) {
    listen_boxed(target, name, false, Box::new(move |event| handler(event.unchecked_into())));
}

/// Hears an event anywhere in the page before its target does, also one that does not bubble.
pub fn capture(name: &str, handler: impl Fn(Event) + 'static) {
    listen_boxed(&window(), name, true, Box::new(handler));
}

fn listen_boxed(target: &EventTarget, name: &str, captures: bool, handler: Box<dyn Fn(Event)>) {
    let handler = Closure::wrap(handler).into_js_value();
    _ = target.add_event_listener_with_callback_and_bool(name, handler.unchecked_ref(), captures);
}

/// Runs `effect` once the view is mounted, and again whenever a signal that it read changes.
pub fn watch(effect: impl FnMut() + 'static) {
    watch_boxed(Box::new(effect));
}

fn watch_boxed(mut effect: Box<dyn FnMut()>) {
    Effect::new(move |_: Option<()>| effect());
}

pub fn after(millis: u32, action: impl FnOnce() + 'static) -> Timeout {
    Timeout::new(millis, Box::new(action) as Box<dyn FnOnce()>)
}

pub fn next_frame(action: impl FnOnce() + 'static) {
    request_animation_frame(Box::new(action) as Box<dyn FnOnce()>);
}

/// Calls a method that some browsers lack, where a typed binding would throw.
pub fn call(object: &JsValue, method: &str, argument: &JsValue) -> Result<JsValue, JsValue> {
    Reflect::get(object, &method.into())?.dyn_into::<Function>()?.call1(object, argument)
}

/// Calls `done` once `promise` has settled, with `None` where it failed or could not be made.
pub fn when_settled(promise: Result<JsValue, JsValue>, done: impl Fn(Option<JsValue>) + 'static) {
    settle(promise, Rc::new(done));
}

fn settle(promise: Result<JsValue, JsValue>, done: Rc<dyn Fn(Option<JsValue>)>) {
    let promise = promise.unwrap_or_else(|error| Promise::reject(&error).into());
    let handler = |is_kept: bool| {
        let done = Rc::clone(&done);
        let handler: Box<dyn Fn(Event)> = Box::new(move |value| done(is_kept.then(|| value.into())));
        Closure::wrap(handler).into_js_value()
    };
    _ = call(&promise, "then", &handler(true)).and_then(|promise| call(&promise, "catch", &handler(false)));
}

pub fn vibrate() {
    // Chromium logs an error for a vibration before the page's first finished tap.
    let navigator = window().navigator();
    let activation = Reflect::get(&navigator, &"userActivation".into());
    let is_allowed = activation.and_then(|activation| Reflect::get(&activation, &"hasBeenActive".into()));
    if is_allowed.ok().and_then(|allowed| allowed.as_bool()) != Some(false) {
        _ = call(&navigator, "vibrate", &30.into());
    }
}
