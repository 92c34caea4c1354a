//! The places where the first screen leaves room for a component of the later part.

use leptos::prelude::AnyView;

#[derive(Clone, Copy)]
pub enum Panel {
    StorageWarning,
    ReviewControls,
    /// The line of a file's replay, and a lesson's task.
    OverlayText,
    /// The race, and after a game the player's name.
    Race,
    LessonActions,
    /// Review's rarer controls and the standings.
    RaceExtras,
    /// The dailies and the figures.
    GameExtras,
    Dialogs,
}

pub type DrawPanel = fn(Panel) -> AnyView;
