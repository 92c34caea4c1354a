//! What the player asks for, and what the browser reports.

use derive_more::From;

use super::{LaterIntent, Start};
use crate::app::backup::BackupIntent;
use crate::app::board_fit::Room;
use crate::app::coach::HintRequest;
use crate::app::cursor::CursorIntent;
use crate::app::files::FileFault;
use crate::app::gesture::Gesture;
use crate::app::journal::Category;
use crate::app::language::Language;
use crate::app::layers::{LayerIntent, LessonIntent, ReviewIntent};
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

    Opened(Start),
    /// The player has gone Back from the page's extra history entry.
    #[from(skip)]
    Back,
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
    /// A pinch asks for cells of so many pixels.
    #[from(skip)]
    Pinched(u16),
    /// What New game does, but after a guided game the board needs no guess.
    #[from(skip)]
    PlayAgain,
    /// The screen has this room for the board.
    #[from(skip)]
    Measured(Room),
    /// The catalogue now has this language, which is the one before where the one asked for failed to load.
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

impl Intent {
    /// Whether the player asks for something, which takes the place of anything that they were still waiting for.
    #[deny(clippy::wildcard_enum_match_arm)]
    pub fn is_press(&self) -> bool {
        match self {
            Self::Sharing(intent) => !matches!(intent, SharingIntent::Copied(_)),
            Self::Layer(intent) => matches!(intent, LayerIntent::Open(_) | LayerIntent::ShowResult),
            Self::Play(_)
            | Self::Opening(_)
            | Self::Race(_)
            | Self::Review(_)
            | Self::Lesson(_)
            | Self::Settings(_)
            | Self::Press(..)
            | Self::PlayAgain
            | Self::TogglePause
            | Self::Hint(_)
            | Self::ToggleOdds
            | Self::LearnPattern
            | Self::OpenHistory => true,
            Self::Cursor(_)
            | Self::Backup(_)
            | Self::Storage(_)
            | Self::Statistics(_)
            | Self::Later(_)
            | Self::TakeBackHold
            | Self::JudgeLoss
            | Self::Opened(_)
            | Self::Back
            | Self::ResetHistory(_)
            | Self::NewRelease
            | Self::Reload
            | Self::Measured(_)
            | Self::Pinched(_)
            | Self::Translated(_)
            | Self::FileRead(_)
            | Self::Answered(_)
            | Self::Tick => false,
        }
    }
}
