//! The three things that a journal holds. `docs/saved-data.md` specifies their JSON.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::board_code::Category;
use super::game_record::GameRecord;
use super::reset::Reset;
use crate::app::id::Id;
use crate::app::json;

/// A level's counts from the first release, which kept no record of the games behind them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Baseline {
    pub category: Category,
    pub wins: u32,
    pub losses: u32,
    pub abandoned: u32,
    pub streak: u32,
    /// The times of the latest wins that counted, oldest first.
    pub recent_millis: Vec<u32>,
}

impl Baseline {
    pub(in crate::app) fn games(&self) -> u64 {
        [self.wins, self.losses, self.abandoned].into_iter().map(u64::from).sum()
    }

    /// The one with more games wins. The rest only makes every device choose alike.
    pub(super) fn rank(&self) -> impl Ord {
        (self.games(), self.wins, self.losses, self.streak, &self.recent_millis)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Item {
    Game(Box<GameRecord>),
    Baseline(Baseline),
    Reset(Reset),
}

/// Copies of one entry have the same key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ItemKey {
    Game(Id),
    Baseline(Category),
    Reset(Category),
}

impl Item {
    pub fn key(&self) -> ItemKey {
        match self {
            Self::Game(game) => ItemKey::Game(game.id),
            Self::Baseline(baseline) => ItemKey::Baseline(baseline.category),
            Self::Reset(reset) => ItemKey::Reset(reset.category),
        }
    }

    /// As it comes from a file at this time, or with `None` as it goes to one.
    pub fn imported_at(mut self, wall: Option<i64>) -> Self {
        if let Self::Game(game) = &mut self {
            game.imported_at = wall;
        }
        self
    }

    /// `None` where it is damaged.
    pub fn read(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok().filter(Self::is_possible)
    }

    pub fn to_text(&self) -> String {
        json::to_text(self)
    }

    fn is_possible(&self) -> bool {
        match self {
            Self::Game(game) => is_date(game.at) && game.is_possible(),
            Self::Baseline(_) => true,
            Self::Reset(reset) => is_date(reset.at),
        }
    }
}

/// From 1970 to the end of the year 9999.
fn is_date(millis: i64) -> bool {
    (0..253_402_300_800_000).contains(&millis)
}

impl fmt::Display for ItemKey {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Game(id) => write!(out, "game:{id}"),
            Self::Baseline(category) => write!(out, "baseline:{category}"),
            Self::Reset(category) => write!(out, "reset:{category}"),
        }
    }
}
