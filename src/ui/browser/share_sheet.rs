//! The system's sheet for sending text to another app.

use js_sys::{Object, Promise, Reflect};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::DomException;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn share(data: &Object) -> Result<Promise, JsValue>;
}

pub fn exists() -> bool {
    Reflect::get(&window().navigator(), &"share".into()).is_ok_and(|share| share.is_function())
}

/// Opens it at once, and says whether it worked. A sheet that the player cancels has worked.
pub fn open(text: &str) -> impl Future<Output = bool> + use<> {
    let data = Object::new();
    _ = Reflect::set(&data, &"text".into(), &text.into());
    let sharing = share(&data).unwrap_or_else(|error| Promise::reject(&error));
    let is_cancelled = |error: JsValue| error.unchecked_into::<DomException>().name() == "AbortError";
    async move { JsFuture::from(sharing).await.map_or_else(is_cancelled, |_| true) }
}
