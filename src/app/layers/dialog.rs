//! The dialogs that the page has.

use crate::app::journal::Category;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Level,
    More,
    /// The race's table, where the screen has no panel for it.
    Standings(Tab),
    /// The figures of the game in Review, where the screen has no panel for them.
    Statistics,
    /// Which name is the player's, before their result goes to the clipboard or else to the share sheet.
    Name {
        is_copied: bool,
    },
    /// Which of a table's people the player is.
    PlayedAlready,
    Custom,
    Settings,
    Keys,
    /// How to play.
    Help,
    Learn,
    /// What to do with the cell under the cursor.
    Ask,
    /// A warning that the ghost's replay shows the mines.
    Spoiler,
    History(Category),
    ResetHistory(Category),
    /// Whether to stop remembering, and remove the data.
    Forget,
    /// Whether to import the export that was opened as a file.
    Import,
    /// What came of that import.
    ImportReport,
}

/// Which of a race's two tables is on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Board,
    Totals,
}

impl Dialog {
    /// Whether it asks the player to confirm something, and so opens over the dialog that it came from.
    pub(super) fn is_confirmation(self) -> bool {
        matches!(self, Self::Forget | Self::ResetHistory(_))
    }

    /// Whether a lesson can be started from it.
    pub fn offers_lessons(self) -> bool {
        matches!(self, Self::Learn | Self::History(_))
    }
}
