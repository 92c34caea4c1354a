//! Files that go to the player's device, and come from it.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use leptos::prelude::document;
use minesweeper::app::backup::{MAX_FILE_BYTES, Upload};
use minesweeper::app::output::Download;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File, HtmlAnchorElement, Url};

/// Safari reads the file some time after the click.
const KEEP_MILLIS: u32 = 5000;

pub fn download(Download { name, bytes }: &Download) {
    let save = || -> Result<(), JsValue> {
        let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(&bytes[..])))?;
        let address = Url::create_object_url_with_blob(&blob)?;
        let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
        link.set_href(&address);
        link.set_download(name);
        link.click();
        Timeout::new(KEEP_MILLIS, move || _ = Url::revoke_object_url(&address)).forget();
        Ok(())
    };
    save().expect("a browser can make a blob");
}

pub async fn read(file: File) -> Upload {
    if file.size() > MAX_FILE_BYTES as f64 {
        return Upload::TooLarge;
    }
    JsFuture::from(file.text())
        .await
        .ok()
        .and_then(|text| text.as_string())
        .map_or(Upload::Failed, Upload::Text)
}

/// The bytes stay outside the page's own memory, which would never shrink again.
pub async fn read_start(file: &File, most_bytes: usize) -> Option<Uint8Array> {
    // Reading a folder fails, where a slice of one may just be empty.
    let is_large = file.size() > most_bytes as f64;
    let start =
        if is_large { file.slice_with_i32_and_i32(0, most_bytes as i32).ok()? } else { file.clone().into() };
    Some(Uint8Array::new(&JsFuture::from(start.array_buffer()).await.ok()?))
}
