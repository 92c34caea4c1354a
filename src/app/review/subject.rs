//! Whose game a replay is of.

use crate::app::files::FileGame;
use crate::app::race::Race;
use crate::app::session::Session;

#[derive(Debug)]
pub enum Subject {
    /// The game that the replay covers.
    Own,
    /// That game's ghost.
    Ghost,
    /// A game from History.
    Past(Box<Session>, Option<Box<Race>>),
    File(Box<FileGame>),
}

/// As much of the subject as is announced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whose {
    Own,
    Ghost,
    /// It took this long.
    Past {
        millis: u32,
    },
    File,
}

impl Subject {
    pub(super) fn whose(&self) -> Whose {
        match self {
            Self::Own => Whose::Own,
            Self::Ghost => Whose::Ghost,
            Self::Past(game, _) => Whose::Past { millis: game.record().millis() },
            Self::File(_) => Whose::File,
        }
    }
}
