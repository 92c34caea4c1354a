//! The tables of a game's race, as links write them.

use serde::{Deserialize, Serialize};

use crate::app::json::is_default;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedTables {
    /// The one that was on show.
    pub table: Option<String>,
    /// The others that are known for the same board.
    #[serde(default, rename = "other_tables", skip_serializing_if = "Vec::is_empty")]
    pub others: Vec<String>,
    /// When a link last brought it, in milliseconds since 1970.
    #[serde(default, rename = "table_opened_at", skip_serializing_if = "is_default")]
    pub opened_at: i64,
}

impl SavedTables {
    pub const MAX_OTHERS: usize = 6;

    pub fn all(&self) -> impl Iterator<Item = &String> {
        self.table.iter().chain(&self.others)
    }

    /// Whether a link has brought `other` a table since this one's came.
    pub(super) fn is_older_than(&self, other: &Self) -> bool {
        (self.table.is_some(), self.opened_at) < (other.table.is_some(), other.opened_at)
    }

    /// Keeps what another copy of the game knows of.
    pub(super) fn take_in(&mut self, copy: &Self) {
        let copy = if self.is_older_than(copy) { &std::mem::replace(self, copy.clone()) } else { copy };
        for table in copy.all() {
            if self.others.len() < Self::MAX_OTHERS && !self.all().any(|known| known == table) {
                self.others.push(table.clone());
            }
        }
    }
}
