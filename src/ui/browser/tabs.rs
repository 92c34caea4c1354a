//! Which tabs are open, and which one this was before a reload.
//!
//! Each tab that remembers holds a Web Lock with its name, which the browser lets go when the tab ends.

use js_sys::Promise;
use leptos::prelude::window;
use minesweeper::app::id::Id;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Storage;

const NAME: &str = "minesweeper:tab";

// On plain http there are no locks, and these throw.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"])]
    fn request(name: &str, while_held: &JsValue) -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"])]
    fn query() -> Result<Promise, JsValue>;

    type Snapshot;
    #[wasm_bindgen(method, getter)]
    fn held(this: &Snapshot) -> Vec<Lock>;

    type Lock;
    #[wasm_bindgen(method, getter)]
    fn name(this: &Lock) -> String;
}

fn tab_storage() -> Option<Storage> {
    window().session_storage().ok()?
}

pub fn announce(tab: Id) {
    let for_ever = Closure::once_into_js(|| Promise::new(&mut |_, _| {}));
    _ = request(&format!("{NAME}:{tab}"), &for_ever);
    _ = tab_storage().map(|storage| storage.set_item(NAME, &tab.to_string()));
}

pub fn forget_this_tab() {
    _ = tab_storage().map(|storage| storage.remove_item(NAME));
}

pub fn previous() -> Option<Id> {
    tab_storage()?.get_item(NAME).ok()??.try_into().ok()
}

pub async fn open() -> Vec<Id> {
    let snapshot = async { JsFuture::from(query()?).await }.await;
    let locks = snapshot.map(|snapshot| snapshot.unchecked_into::<Snapshot>().held()).unwrap_or_default();
    let tab = |lock: Lock| lock.name().strip_prefix(NAME)?.strip_prefix(':')?.to_owned().try_into().ok();
    locks.into_iter().filter_map(tab).collect()
}
