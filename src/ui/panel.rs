//! The places where the first screen leaves room for a component of the later part.

use leptos::prelude::AnyView;

#[derive(Clone, Copy)]
pub enum Panel {
    StorageWarning,
    ReviewControls,
    /// Over the grid, in a replay.
    Pointer,
    /// Under a board that scrolls sideways.
    Map,
    Result,
    /// The place and the margin, or else the outcome.
    Place,
    /// The 3BV/s, once More statistics is open.
    Rate,
    /// Who else a message would name.
    OthersSent,
    PlayedAlready,
    /// Why the game was lost.
    Verdict,
    /// Over the board, while the result's sheet is up.
    SheetBackdrop,
    /// The line of a file's replay, and a lesson's task.
    OverlayText,
    Notice,
    Race,
    LessonActions,
    /// What a wide screen has room for: the standings, the dailies and a replay's figures.
    Cards,
    Dialogs,
}

pub type DrawPanel = fn(Panel) -> AnyView;
