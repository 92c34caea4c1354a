//! What the player asks for, and what the browser reports.

use derive_more::From;

use super::LaterIntent;
use crate::app::backup::BackupIntent;
use crate::app::board_fit::Room;
use crate::app::coach::HintRequest;
use crate::app::cursor::CursorIntent;
use crate::app::files::FileFault;
use crate::app::gesture::Gesture;
use crate::app::journal::Category;
use crate::app::language::Language;
use crate::app::layers::LayerIntent;
use crate::app::layers::{LessonIntent, ReviewIntent};
use crate::app::opening::OpeningIntent;
use crate::app::play::PlayIntent;
use crate::app::race::RaceIntent;
use crate::app::settings::SettingsIntent;
use crate::app::sharing::SharingIntent;
use crate::app::statistics::StatisticsIntent;
use crate::app::storage::StorageIntent;
use crate::grid::Cell;

#[derive(Clone, Debug, PartialEq, From)]
pub enum Intent {
    Play(PlayIntent),
    Cursor(CursorIntent),
    Opening(OpeningIntent),
    Race(RaceIntent),
    Review(ReviewIntent),
    Lesson(LessonIntent),
    Sharing(SharingIntent),
    Layer(LayerIntent),
    Settings(SettingsIntent),
    Backup(BackupIntent),
    Storage(StorageIntent),
    Statistics(StatisticsIntent),
    Later(LaterIntent),

    // These go to whatever has the board.
    #[from(skip)]
    Press(Gesture, Cell),
    /// The finger whose hold has just flagged has gone on to scroll.
    #[from(skip)]
    TakeBackHold,
    #[from(skip)]
    TogglePause,
    #[from(skip)]
    Hint(HintRequest),
    #[from(skip)]
    ToggleOdds,
    /// Asks again why the game was lost.
    #[from(skip)]
    JudgeLoss,
    /// The lesson of the pattern on show, or else the list of lessons.
    #[from(skip)]
    LearnPattern,

    /// The page has opened, at this link if its address has one.
    #[from(skip)]
    Opened(Option<String>),
    /// History, at the level of the board on show.
    #[from(skip)]
    OpenHistory,
    #[from(skip)]
    ResetHistory(Category),
    /// The host has a newer release than this page.
    #[from(skip)]
    NewRelease,
    #[from(skip)]
    Reload,
    /// The screen has this room for the board.
    #[from(skip)]
    Measured(Room),
    /// The catalogue now has this language, which is English where the one asked for failed to load.
    #[from(skip)]
    Translated(Language),
    /// The reader's answer as bytes, or why there is none.
    #[from(skip)]
    FileRead(Result<Vec<u8>, FileFault>),
    /// The worker's reply, or `None` where it did not load or broke down.
    #[from(skip)]
    Answered(Option<Vec<u8>>),
    /// The time that was asked for has come, or the page is in view again.
    #[from(skip)]
    Tick,
}
