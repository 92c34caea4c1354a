//! Saved data of any version, once it is read.

use serde::{Deserialize, Serialize};

use crate::app::id::Id;
use crate::app::journal::Item;
use crate::app::settings::Settings;

/// Why saved data cannot be read at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unreadable {
    NotOpened,
    ReaderNotLoaded,
    TooLarge,
    Foreign,
    /// It is not UTF-8 text.
    NotText,
    Newer(u32),
    CutShort,
    /// It does not fit its checksum.
    Changed,
    /// The line with this number, from 1.
    Line(usize),
}

/// The games that were on the board and in the Last game slot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct OpenGames {
    pub game: Option<Id>,
    pub last_game: Option<Id>,
}

#[derive(Debug, Default)]
pub(in crate::app) struct SavedData {
    pub settings: Option<Settings>,
    pub entries: Vec<Item>,
    pub open_games: OpenGames,
    pub damaged: usize,
}
