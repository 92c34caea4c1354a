//! The files of this release that are fetched when they are needed.

use gloo_timers::callback::Timeout;
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortController, RequestInit, Response};

const DEADLINE_MILLIS: u32 = 10_000;

/// The file's bytes, as an `ArrayBuffer`. `path` starts from the folder that holds the release's code.
pub async fn file(path: &str) -> Result<JsValue, JsValue> {
    let worker = document().get_element_by_id("boot").and_then(|boot| boot.get_attribute("data-worker"));
    let (controller, options) = (AbortController::new()?, RequestInit::new());
    options.set_signal(Some(&controller.signal()));
    let _deadline = Timeout::new(DEADLINE_MILLIS, move || controller.abort());
    let asked =
        window().fetch_with_str_and_init(&worker.unwrap_or_default().replace("worker.js", path), &options);
    let response: Response = JsFuture::from(asked).await?.unchecked_into();
    if response.ok() { JsFuture::from(response.array_buffer()?).await } else { Err(response.into()) }
}
