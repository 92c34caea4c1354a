//! Saved data as JSON.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

/// The fields that a newer release has added. A struct takes them with `#[serde(flatten)]`, and writes them back.
/// They are kept as text, so that copying and comparing them needs no code for JSON's values.
#[derive(Clone, Debug, Default)]
pub struct UnknownFields(Vec<(String, Box<RawValue>)>);

impl PartialEq for UnknownFields {
    fn eq(&self, other: &Self) -> bool {
        let texts = |fields: &'_ Self| {
            fields.0.iter().flat_map(|(name, value)| [name, value.get()]).collect::<String>()
        };
        texts(self) == texts(other)
    }
}

impl Serialize for UnknownFields {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

impl<'de> Deserialize<'de> for UnknownFields {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fields = serde_json::Map::deserialize(deserializer)?;
        Ok(Self(fields.into_iter().map(|(name, value)| (name, to_raw(&value))).collect()))
    }
}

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
