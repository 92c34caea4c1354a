//! Saved data as JSON, keeping whatever a newer release has added to it.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::value::RawValue;

pub fn to_text(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("saved data has only text for keys")
}

/// The fields of an object, or none for any other text.
pub fn fields(object: &str) -> BTreeMap<String, &RawValue> {
    serde_json::from_str(object).unwrap_or_default()
}

/// The fields of an object that this release does not know, as text with a comma before each.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct UnknownFields(String);

impl UnknownFields {
    /// The fields of `stored` that `understood`, which is this release's writing of it, lacks.
    pub fn between(stored: &str, understood: &str) -> Self {
        if stored == understood {
            return Self::default();
        }
        let known = fields(understood);
        let unknown = fields(stored).into_iter().filter(|(name, _)| !known.contains_key(name));
        Self(
            unknown
                .map(|(name, value)| format!(",{}:{}", to_text(&name), value.get().replace('\n', " ")))
                .collect(),
        )
    }

    pub fn added_to(&self, mut object: String) -> String {
        object.insert_str(object.len() - 1, &self.0);
        object
    }
}
