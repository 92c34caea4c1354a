//! Writing to the clipboard.

use leptos::prelude::window;

use super::dom;

/// Safari allows this only while the gesture's own handler runs, so nothing may be awaited first.
pub fn write(text: &str, done: impl Fn(bool) + 'static) {
    // On plain http there is no `navigator.clipboard`, and the lookup fails.
    let clipboard = js_sys::Reflect::get(&window().navigator(), &"clipboard".into());
    let writing = clipboard.and_then(|clipboard| dom::call(&clipboard, "writeText", &text.into()));
    dom::when_settled(writing, move |result| done(result.is_some()));
}
