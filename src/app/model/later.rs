//! The model's side of the boundary: the work that the first part of the page leaves to the later one.

use derive_more::From;

use crate::app::backup::BackupIntent;
use crate::app::coach::HintRequest;
use crate::app::dialogs::DialogIntent;
use crate::app::files::{FileFault, FileGame};
use crate::app::gesture::Gesture;
use crate::app::id::Id;
use crate::app::journal::Category;
use crate::app::opening::Links;
use crate::app::output::JobKind;
use crate::app::overlay::{LessonIntent, ReviewIntent};
use crate::app::race::RaceIntent;
use crate::app::sharing::SharingIntent;
use crate::app::statistics::StatisticsIntent;
use crate::app::storage::StorageIntent;
use crate::grid::Cell;
use crate::tutor::Answer;

/// What the browser reports of the later part.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LaterIntent {
    /// It has come, and has restored whatever the device held.
    Arrived,
    /// One attempt to fetch it has failed, and another will follow.
    Failed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LaterEvent {
    /// The player has asked for something that must wait for it.
    Awaited,
    Failed,
    Arrived,
}

/// How far the later part has come.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum LaterStatus {
    #[default]
    Coming,
    Awaited,
    Failing,
    Here,
}

#[derive(Debug, From)]
pub(super) enum LaterWork {
    // The player can ask for these at any time, so they may have to wait.
    Race(RaceIntent),
    Sharing(SharingIntent),
    Review(ReviewIntent),
    Lesson(LessonIntent),
    Dialog(DialogIntent),
    Backup(BackupIntent),
    Storage(StorageIntent),
    Statistics(StatisticsIntent),
    Hint(HintRequest),
    #[from(skip)]
    ToggleOdds,
    #[from(skip)]
    JudgeLoss,
    #[from(skip)]
    GuidedGame,
    #[from(skip)]
    ResetHistory(Category),
    #[from(skip)]
    ReadFile(Result<Vec<u8>, FileFault>),
    #[from(skip)]
    OpenSavedGame(Id),
    #[from(skip)]
    OpenForeignAddress(String),

    /// The results that came with the board that has just been opened.
    #[from(skip)]
    JoinLinks {
        links: Links,
        is_late: bool,
    },

    // These follow from work that the later part began.
    #[from(skip)]
    RefreshRace,
    #[from(skip)]
    RenameResults,
    /// Takes up the race of a saved game that is coming back.
    #[from(skip)]
    RecallRace(Id),
    #[from(skip)]
    FollowJournal {
        is_opening: bool,
    },
    #[from(skip)]
    ReplayFile(Box<FileGame>),
    #[from(skip)]
    PressInLesson(Gesture, Cell),
    #[from(skip)]
    TakeAnswer(JobKind, Box<Answer>),
    #[from(skip)]
    FollowControls,
    #[from(skip)]
    AdvanceReview,
    #[from(skip)]
    FinishImport,
    #[from(skip)]
    Save,
}
