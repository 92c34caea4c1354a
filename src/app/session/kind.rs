//! What kind of game a game is, and whether its result counts.

use serde::{Deserialize, Serialize};

use crate::app::json::is_default;
use crate::deal::{Board, Grade};
use crate::record::{Mark, Marks};

/// Where a board came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Fresh,
    Cleared,
    Shared,
    Sample,
    Daily,
}

/// All that a game is besides its board and its presses. It is passed on and saved whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameKind {
    pub origin: Origin,
    #[serde(default, skip_serializing_if = "is_default")]
    pub grade: Option<Grade>,
    /// Whether it is a newcomer's game, which is Strict whatever the switch says.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_guided: bool,
    /// Whether Race a friend dealt it, so that it is a race before anyone else has played.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_race: bool,
}

/// Why a game cannot set a best time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Uncounted {
    Cleared,
    Shared,
    Sample,
    Daily,
    Mark(Mark),
    CustomSize,
    FirstCell,
}

impl From<Origin> for GameKind {
    fn from(origin: Origin) -> Self {
        Self { origin, grade: None, is_guided: false, is_race: false }
    }
}

impl GameKind {
    /// The one place that decides whether a win counts for a best time. `None` means that it does.
    pub fn uncounted(self, board: Board, marks: Marks, is_won_by_first_cell: bool) -> Option<Uncounted> {
        match self.origin {
            _ if marks.contains(Mark::PlayedOn) => Some(Uncounted::Mark(Mark::PlayedOn)),
            Origin::Cleared => Some(Uncounted::Cleared),
            Origin::Shared => Some(Uncounted::Shared),
            Origin::Sample => Some(Uncounted::Sample),
            Origin::Daily => Some(Uncounted::Daily),
            Origin::Fresh if is_won_by_first_cell => Some(Uncounted::FirstCell),
            Origin::Fresh => (marks.first_unfair().map(Uncounted::Mark))
                .or_else(|| board.setup.level().is_none().then_some(Uncounted::CustomSize)),
        }
    }

    /// Whether the first cell of such a game is opened by the page, and so is no press.
    pub fn is_opened_for_player(self) -> bool {
        self.origin != Origin::Fresh || self.grade.is_some()
    }

    /// Whether the board came from a link or the calendar, so that other people have it too.
    pub fn is_shared(self) -> bool {
        matches!(self.origin, Origin::Shared | Origin::Daily)
    }
}
