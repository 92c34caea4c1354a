//! Files that the player opens, and the answers of the reader, a program of its own in `src/bin/reader`.

use serde::{Deserialize, Serialize};

use crate::deal::Board;
use crate::game::Move;
use crate::layout::Layout;
use crate::standings::Name;

pub const BOARD_FILE: &str = "minesweeper.mbf";
/// An export may be larger. The reader needs only its start, to say what it is.
pub const MAX_REPLAY_BYTES: usize = 16_000_000;

#[derive(Clone, Debug, PartialEq)]
pub enum FileIntent {
    /// The player has chosen a file, and the reader is on its way.
    Chosen,
    /// The reader's [`Answer`] as bytes, or why there is none.
    Answered(Result<Vec<u8>, FileFault>),
    Race,
    SaveBoard,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FileEvent {
    Reading,
    Refused(FileFault),
    ReplayOpened(FileGame),
    BoardSaved,
}

pub type Answer = Result<Contents, FileFault>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Contents {
    Replay(FileReplay),
    Board(Layout),
    /// Our own saved data.
    Export,
}

/// A game that our rules follow to a win or a loss.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FileReplay {
    pub layout: Layout,
    /// Each with its time in milliseconds from the first cell.
    pub presses: Vec<(Move, u32)>,
    pub player: String,
    /// Whether the file says that the player had seen the board before.
    pub were_mines_known: bool,
}

/// How the game in a file went.
#[derive(Clone, Debug, PartialEq)]
pub struct FileGame {
    pub player: Name,
    pub board: Board,
    pub is_won: bool,
    pub millis: u32,
    /// A game that its first cell won leaves nothing to race.
    pub can_be_raced: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Avf,
    Rmv,
    Evf,
    Mbf,
}

/// Why a file gives nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FileFault {
    /// The browser would not hand it over, as with a folder.
    NotOpened,
    ReaderNotLoaded,
    /// The reader trapped on it, or took too long.
    ReaderStopped,
    Empty,
    TooLarge,
    Foreign,
    Mvf,
    UnknownVersion(Format),
    CutShort(Format),
    Damaged(Format),
    Size {
        width: usize,
        height: usize,
    },
    Mines {
        mines: usize,
        most: usize,
    },
    TooManyPresses,
    FirstCellIsMine,
    /// By our rules the game is over while its moves go on.
    EndsEarly,
    /// By our rules it is lost where the file says won, or the reverse.
    OtherEnding,
    /// By our rules its moves neither win nor lose.
    Unfinished,
}
