//! Writing to the clipboard.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    /// On plain http there is no clipboard, and this throws.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;
}

/// Says whether the text was taken. It begins at once, as Safari allows it only within the gesture's handler.
pub fn write(text: &str) -> impl Future<Output = bool> + use<> {
    let writing = write_text(text).unwrap_or_else(|error| Promise::reject(&error));
    async { JsFuture::from(writing).await.is_ok() }
}
