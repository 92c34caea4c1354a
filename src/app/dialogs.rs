//! Which dialog is open, and whether the result's sheet is up.

use super::journal::Category;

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
    /// Whether two tables are one group's.
    JoinTables,
    Custom,
    Settings,
    Keys,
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
}

/// Which of a race's two tables is on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Board,
    Totals,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DialogIntent {
    Open(Dialog),
    /// History, at the level of the board on show.
    OpenHistory,
    Close,
    RaiseResult,
    LowerResult,
    /// The browser's Back: closes whatever is on top.
    Back,
}

/// What can lie over the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Dialog,
    Lesson,
    Review,
    ResultSheet,
}

#[derive(Debug, Default)]
pub struct Dialogs {
    current: Option<Dialog>,
    pub(super) is_result_raised: bool,
    /// Whether Next move has been used since the cell's dialog opened. Each move then goes on to the next.
    pub(super) is_in_run: bool,
    /// Whether the next board leaves the dialog open.
    pub(super) stays_open: bool,
}

impl Dialogs {
    pub fn current(&self) -> Option<Dialog> {
        self.current
    }

    /// The category that History has open.
    pub fn history(&self) -> Option<Category> {
        if let Some(Dialog::History(category)) = self.current { Some(category) } else { None }
    }

    /// Whether the open dialog is one from which a lesson starts.
    pub(super) fn offers_lessons(&self) -> bool {
        matches!(self.current, Some(Dialog::Learn | Dialog::History(_)))
    }

    pub(super) fn open(&mut self, dialog: Dialog) {
        self.stays_open = false;
        self.is_in_run &= self.current == Some(dialog);
        self.current = Some(dialog);
    }

    /// Backing out of a question leads to the dialog that asked it.
    pub(super) fn back_out(&mut self) {
        self.current = match self.current {
            Some(Dialog::Forget) => Some(Dialog::Settings),
            Some(Dialog::ResetHistory(category)) => Some(Dialog::History(category)),
            _ => None,
        };
    }

    pub(super) fn close(&mut self) {
        self.current = None;
    }

    /// Closes this dialog if it is the open one, and says whether it was.
    pub(super) fn close_if(&mut self, dialog: Dialog) -> bool {
        self.current.take_if(|current| *current == dialog).is_some()
    }
}
