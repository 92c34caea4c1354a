//! Keeps the screen awake while the clock runs.

use js_sys::Promise;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::browser::dom;
use super::effect::effect;
use super::state::State;

#[wasm_bindgen]
extern "C" {
    /// On plain http there is no wake lock, and this throws.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"], js_name = request)]
    fn request_wake_lock(kind: &str) -> Result<Promise, JsValue>;

    type Sentinel;
    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

/// A lock that has been asked for. Dropping it lets it go, once the browser has answered.
struct WakeLock(JsFuture);

impl Drop for WakeLock {
    fn drop(&mut self) {
        let asked = std::mem::replace(&mut self.0, Promise::resolve(&JsValue::NULL).into());
        spawn_local(async move {
            if let Ok(sentinel) = asked.await {
                sentinel.unchecked_into::<Sentinel>().release();
            }
        });
    }
}

pub fn follow_clock(state: State) {
    // The browser takes the lock from a hidden page, so it is asked for again when the page is back.
    let is_shown = RwSignal::new(!document().hidden());
    dom::capture("visibilitychange", move |_| is_shown.set(!document().hidden()));
    let is_wanted = Memo::new(move |_| is_shown.get() && state.game.read().running_clock.is_some());
    let mut _lock = None;
    effect(move || {
        _lock = is_wanted
            .get()
            .then(|| request_wake_lock("screen").ok())
            .flatten()
            .map(|asked| WakeLock(asked.into()));
    });
}
