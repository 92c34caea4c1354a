//! What the player asks for, and what the browser reports.

use super::coach::HintRequest;
use super::daily::Day;
use super::dialogs::Dialog;
use super::files::FileIntent;
use super::id::Id;
use super::journal::{Category, Upload};
use super::learn::Topic;
use super::play::{Source, Survey, Travel};
use super::review::Control;
use super::settings::Setting;
use super::share::ShareKind;
use super::storage::{StorageNews, Stored};
use super::text::Language;
use crate::deal::Kind;
use crate::grid::{Cell, Setup};

/// A way of pressing a cell. What a tap or a hold does depends on the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Tap,
    Hold,
    Open,
    Flag,
    /// As `Flag`, but on a number it flags the neighbours that must be mines.
    FlagKey,
    Chord,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    Press(Gesture, Cell),
    /// The browser or a screen reader moved focus to this cell.
    Focused(Cell),
    Go(Travel),
    Read(Survey),
    /// Pauses or resumes the game, or a replay.
    TogglePause,
    Hint(HintRequest),
    ToggleOdds,

    NewGame,
    /// A fresh board of this level or custom size.
    Deal(Setup),
    /// A fresh board of this kind, whatever No guessing is set to.
    DealOnce(Setup, Kind),
    Rematch,
    Daily,
    PastDaily(Day),
    Clear,
    /// Takes back the press that lost.
    PlayOn,
    Sample,
    LastGame,
    OpenLink(String, Source),
    /// Goes to the board that was asked for earlier, and was late or failed to come.
    OpenAwaited,

    /// The player's own game once it is over, and before that the ghost's.
    Review,
    WatchGhost,
    /// The player has been warned that this shows the mines.
    WatchGhostAnyway,
    Control(Control),
    LeaveReview,

    Learn(Topic),
    /// The lesson of the pattern on show, or else the list of lessons.
    LearnPattern,
    /// The lesson's next position, or the same one after a wrong answer.
    GoOn,
    LeaveLesson,

    Copy(ShareKind),
    /// Sends the result through the browser's share sheet.
    Share,
    /// Whether the clipboard took the text.
    Copied(bool),

    Open(Dialog),
    CloseDialog,
    Set(Setting),
    SetName(String),
    /// The catalogue has changed, to English if this language failed to load.
    Translated {
        failed: Option<Language>,
    },
    /// Switches on what a touch screen reader needs.
    TouchReaderMode,

    /// Replays a finished game from History, or resumes an unfinished one.
    OpenGame(Id),
    ResetHistory(Category),
    Export,
    Import(Upload),
    File(FileIntent),
    Remember,
    Forget,
    /// What the device held as the page opened.
    Restore(Box<Stored>),
    Storage(StorageNews),

    /// The worker's reply, or `None` where it did not load or broke down.
    Answered(Option<Vec<u8>>),
    /// The time that `Model::next_tick` asked for has come.
    Tick,
}
