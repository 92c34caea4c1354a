//! Files that go to the player's device, and come from it.

use js_sys::{Array, Uint8Array};
use minesweeper::app::intent::Upload;
use minesweeper::app::saved::MAX_BYTES;
use web_sys::{Blob, HtmlElement, HtmlInputElement, Url};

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

/// Reads the file chosen in `input`, unless it is too large.
pub fn upload(input: &HtmlInputElement, done: impl Fn(Upload) + 'static) {
    let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
    if file.size() > MAX_BYTES as f64 {
        done(Upload::TooLarge);
    } else {
        dom::when_settled(Ok(file.text().into()), move |text| {
            done(text.and_then(|text| text.as_string()).map_or(Upload::Failed, Upload::Text));
        });
    }
    // Choosing the same file again must count as a change.
    input.set_value("");
}
