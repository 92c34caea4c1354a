//! How far the later part of the page has come.

/// What the browser reports of the later part.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LaterIntent {
    /// It has come, and has restored whatever the device had saved.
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
