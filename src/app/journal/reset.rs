//! What the player has reset on this device. It goes by ids, so no clock can save a game from it or lose one to it.

use std::cmp::Ordering;
use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::board_code::Category;
use crate::app::id::Id;

/// One level's. It is kept so that a tab which has yet to hear of it cannot bring its games back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reset {
    pub category: Category,
    /// Release 1.1 reset the games up to this time. It is 0 once they have been found by their ids.
    pub at: i64,
    #[serde(default)]
    pub games: HashSet<Id>,
    /// Whether an import has brought the first release's counts back since.
    #[serde(default)]
    pub spares_baseline: bool,
    /// How many times it has been changed.
    #[serde(default)]
    pub revision: u32,
}

impl Reset {
    pub(super) fn none(category: Category) -> Self {
        Self { category, at: 0, games: HashSet::new(), spares_baseline: true, revision: 0 }
    }

    pub(super) fn revised(&self) -> Self {
        Self { revision: self.revision.saturating_add(1), ..self.clone() }
    }

    /// The later of two copies. Two that were changed apart give all that either removed.
    pub(super) fn joined_with(&self, other: &Self) -> Self {
        match self.revision.cmp(&other.revision) {
            Ordering::Greater => self.clone(),
            Ordering::Less => other.clone(),
            Ordering::Equal => Self {
                at: self.at.max(other.at),
                games: &self.games | &other.games,
                spares_baseline: self.spares_baseline && other.spares_baseline,
                ..*self
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deal::Kind;
    use crate::grid::Level;

    fn reset(games: &[u64], revision: u32) -> Reset {
        let none =
            Reset::none(Category { setup: Level::Beginner.setup(), kind: Kind::Ordinary, grade: None });
        Reset { games: games.iter().copied().map(Id).collect(), revision, ..none }
    }

    #[test]
    fn a_later_copy_can_give_games_back_and_two_made_apart_lose_none() {
        for (one, other, joined) in [
            (reset(&[1, 2], 1), reset(&[2], 2), reset(&[2], 2)),
            (reset(&[1], 1), reset(&[2], 1), reset(&[1, 2], 1)),
        ] {
            assert_eq!([one.joined_with(&other), other.joined_with(&one)], [joined.clone(), joined]);
        }
    }
}
