//! Files that go to the player's device.

use js_sys::{Array, Uint8Array};
use web_sys::{Blob, HtmlElement, Url};

use super::dom;
use crate::ui::tag::tag;

/// Safari reads the file some time after the click.
const KEEP_MILLIS: u32 = 5000;

pub fn download(name: &str, bytes: &[u8]) {
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)));
    let Ok(address) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) else { return };
    tag("a").attr("href", &address).attr("download", name).element::<HtmlElement>().click();
    dom::after(KEEP_MILLIS, move || _ = Url::revoke_object_url(&address)).forget();
}
