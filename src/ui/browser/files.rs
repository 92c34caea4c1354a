//! Files that go to the player's device, and come from it.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use leptos::prelude::document;
use minesweeper::app::output::Download;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, HtmlAnchorElement, Url};

/// Safari reads the file some time after the click.
const KEEP_MILLIS: u32 = 5000;

pub fn download(file: &Download) {
    let options = BlobPropertyBag::new();
    options.set_type(file.media_type());
    let save = || -> Result<(), JsValue> {
        let blob = Blob::new_with_u8_array_sequence_and_options(
            &Array::of1(&Uint8Array::from(&file.bytes[..])),
            &options,
        )?;
        let address = Url::create_object_url_with_blob(&blob)?;
        let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
        link.set_href(&address);
        link.set_download(file.name);
        link.click();
        Timeout::new(KEEP_MILLIS, move || _ = Url::revoke_object_url(&address)).forget();
        Ok(())
    };
    save().expect("a browser can make a blob");
}

/// The bytes stay outside the page's own memory, which would never shrink again.
pub async fn read_start(file: &File, most_bytes: usize) -> Option<Uint8Array> {
    // Reading a folder fails, where a slice of one may just be empty.
    let is_large = file.size() > most_bytes as f64;
    let start =
        if is_large { file.slice_with_i32_and_i32(0, most_bytes as i32).ok()? } else { file.clone().into() };
    Some(Uint8Array::new(&JsFuture::from(start.array_buffer()).await.ok()?))
}
