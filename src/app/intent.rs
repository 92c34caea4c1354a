//! What goes into the model, and what it asks of the browser.

use super::clock::Instant;
use super::custom::CustomForm;
use super::history::League;

use super::review::Control;
use super::settings::Setting;
use crate::deal::{Code, Kind};
use crate::grid::{Cell, Level, Setup};

/// What the model may know of the outside while it applies one intent.
#[derive(Clone, Copy, Debug)]
pub struct World {
    pub now: Instant,
    /// Milliseconds since 1970 in UTC, by the device's own clock.
    pub wall: i64,
    /// For the next board, should this intent deal one.
    pub fresh_code: Code,
}

/// A way of pressing a cell. What a tap or a hold does depends on the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Tap,
    Hold,
    Open,
    Flag,
    Chord,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

/// A way of moving the cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Travel {
    Step(Direction),
    Edge(Direction),
    FirstCell,
    LastCell,
    NextNumber,
    PreviousNumber,
}

/// Something to read out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Survey {
    Around,
    Row,
    Status,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Custom,
    Settings,
    Keys,
    /// What to do with the cell under the cursor.
    Ask,
    /// A warning that the ghost's replay shows the mines.
    Spoiler,
    History,
    /// Whether to reset the history on show.
    ResetHistory,
    /// Whether to stop remembering, and remove the data.
    Forget,
}

/// How a hint was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asker {
    Button,
    Key,
    /// The button beside a hint's first step, which goes once it is pressed.
    Offer,
}

/// A next step that the notice puts forward as a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Move,
    ShowOdds,
    HideOdds,
    /// An ordinary board, where none that needs no guess was found.
    Ordinary(Setup),
    Remember,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HistoryAction {
    Open,
    Show(League),
    /// A place among the best times on show.
    Watch(usize),
    Reset,
}

/// What one storage key holds. Each is written alone, so a move never rewrites the history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Settings,
    History,
    Play,
}

pub const PARTS: [Part; 3] = [Part::Settings, Part::History, Part::Play];
/// The text under each part's key.
pub type StoredTexts = [Option<String>; PARTS.len()];

impl Part {
    pub fn key(self) -> &'static str {
        ["minesweeper:settings", "minesweeper:history", "minesweeper:play"][self as usize]
    }
}

/// A file that the player chose.
#[derive(Clone, Debug, PartialEq)]
pub enum Upload {
    Text(String),
    TooLarge,
    Failed,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    Press(Gesture, Cell),
    /// The browser or a screen reader moved focus to this cell.
    Focused(Cell),
    Go(Travel),
    Read(Survey),
    Pause,
    Resume,
    Review(Control),
    Hint(Asker),
    ToggleOdds,
    /// Takes up what `Model::offer` gives.
    AcceptOffer,

    NewGame,
    Rematch,
    Level(Level),
    Kind(Kind),
    Daily,
    Custom(CustomForm),
    Clear,
    Sample,
    LastGame,
    /// The address bar's fragment.
    Address(String),
    /// A code or link from the page's own field.
    Pasted(String),

    CopyLink,
    CopyResult,
    /// Whether the clipboard took the text.
    Copied(bool),

    Open(Dialog),
    CloseDialog,
    Set(Setting),
    /// Switches on what a touch screen reader needs.
    TouchReaderMode,

    History(HistoryAction),
    /// Switching off only asks.
    Remember(bool),
    Forget,
    Export,
    Import(Upload),
    /// What storage holds, or `None` where it is blocked.
    Stored(Option<StoredTexts>),
    /// The offline copy that was just asked for could not be made.
    NoOfflineCopy,
    /// The tab was shown, hidden or unloaded.
    TabSwitched,
    /// Whether storage took every text.
    Written(bool),

    /// The worker's reply.
    Answered(Vec<u8>),
    /// The worker did not load, or broke down.
    WorkFailed,
    /// The time that `Model::next_tick` asked for has come.
    Tick,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Give the cursor's cell the keyboard, and scroll to it.
    FocusCursor,
    /// Scroll to the cursor's cell, and leave focus where it is.
    ShowCursor,
    /// Write to the clipboard, and answer with `Intent::Copied`.
    Copy(String),
    /// Save a file with this name.
    Download(&'static str, Vec<u8>),
    /// Take the link out of the address bar.
    ClearAddress,
    /// Tell the finger that its hold has acted.
    HoldCue,
    /// Send this request to the worker, and answer with `Intent::Answered`.
    Work(Vec<u8>),
    /// No job that is out is wanted any more.
    CancelWork,
    /// Answer with `Intent::Stored`.
    ReadStorage,
    /// Write these in order, and answer with `Intent::Written`.
    WriteStorage(Vec<(Part, String)>),
    /// Remove every key, cache and service worker of ours.
    EraseStorage,
}
