//! The keys that the player has moved. An action is known by its default key.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// Longer than any key's name with a modifier.
const MOST_BYTES: usize = 32;

/// Each key is as in `KeyboardEvent.key`, in capitals and after `Ctrl+` or `Shift+` where it needs one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeyChoices(BTreeMap<String, String>);

impl KeyChoices {
    pub fn key<'a>(&'a self, default: &'a str) -> &'a str {
        let chosen = self.0.get(default).filter(|key| (1..=MOST_BYTES).contains(&key.len()));
        chosen.map_or(default, String::as_str)
    }

    pub fn is_moved(&self, default: &str) -> bool {
        self.key(default) != default
    }

    pub fn with(mut self, default: &str, key: &str) -> Self {
        match default == key {
            true => self.0.remove(default),
            false => self.0.insert(default.into(), key.into()),
        };
        self
    }
}
