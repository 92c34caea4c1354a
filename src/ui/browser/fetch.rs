//! The files of this release that are fetched when they are needed.

use std::pin::pin;

use futures_util::future::{Either, select};
use gloo_timers::callback::Timeout;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortController, RequestCache, RequestInit, Response};

#[wasm_bindgen]
extern "C" {
    /// It is in `boot.js`, and sends the event `newrelease` if it finds one.
    #[wasm_bindgen(js_name = lookForRelease)]
    fn look_for_release() -> js_sys::Promise;
}

const DEADLINE_MILLIS: u32 = 10_000;

/// Gives up on `work` after so long. A download that it has begun goes on, for the next attempt to find.
pub async fn within<T>(millis: u32, work: impl Future<Output = T>) -> Option<T> {
    match select(pin!(work), TimeoutFuture::new(millis)).await {
        Either::Left((done, _)) => Some(done),
        Either::Right(_) => None,
    }
}

/// The file's bytes, as an `ArrayBuffer`. `path` starts from the folder that holds the release's code.
pub async fn file(path: &str) -> Result<JsValue, JsValue> {
    fetch(path, RequestCache::Default).await
}

/// Replaces the browser's cached copy of a file that failed, since that copy may be what is wrong.
pub async fn refresh(path: &str) {
    _ = fetch(path, RequestCache::Reload).await;
}

async fn fetch(path: &str, cache: RequestCache) -> Result<JsValue, JsValue> {
    let worker = document().get_element_by_id("boot").and_then(|boot| boot.get_attribute("data-worker"));
    let (controller, options) = (AbortController::new()?, RequestInit::new());
    options.set_signal(Some(&controller.signal()));
    options.set_cache(cache);
    let _deadline = Timeout::new(DEADLINE_MILLIS, move || controller.abort());
    let asked =
        window().fetch_with_str_and_init(&worker.unwrap_or_default().replace("worker.js", path), &options);
    let response: Response = JsFuture::from(asked).await?.unchecked_into();
    if response.ok() {
        return JsFuture::from(response.array_buffer()?).await;
    }
    // A new release may have taken this one's place, and the failure must then be told as that.
    JsFuture::from(look_for_release()).await?;
    Err(response.into())
}
