//! Saved data as JSON.

use serde::Serialize;
use serde_json::value::RawValue;

/// The fields that a newer release has added. A struct takes them with `#[serde(flatten)]`, and writes them back.
pub type UnknownFields = serde_json::Map<String, serde_json::Value>;

pub fn to_text(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("saved data has only text for keys")
}

pub fn to_raw(value: &impl Serialize) -> Box<RawValue> {
    serde_json::value::to_raw_value(value).expect("saved data has only text for keys")
}

/// Each field and each raw value is on a line of its own, so that a line number names a damaged one.
pub fn to_lines(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec_pretty(value).expect("saved data has only text for keys")
}

/// For a field that is left out while it says nothing.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
