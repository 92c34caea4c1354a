//! The places where the first screen leaves room for a component of the later part.

use leptos::prelude::AnyView;

#[derive(Clone, Copy)]
pub enum Panel {
    StorageWarning,
    ReviewControls,
    /// Over the grid, in a replay.
    Pointer,
    Result,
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
