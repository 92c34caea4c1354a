//! What can be wrong with a link's board part, or with its table.

use std::fmt;

use crate::grid::{Setup, SetupError};

/// Why a link gives no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LinkError {
    /// It is over 64 kB.
    TooLong,
    /// Nothing in it begins as a board's code does.
    NotABoard,
    /// It ends too soon.
    CutShort,
    /// It has a character that cannot stand there.
    WrongCharacter,
    /// Its check characters do not fit the rest.
    Check,
    /// A letter or digit follows its check characters.
    ExtraCharacters,
    /// Its size or mine count is impossible.
    Setup(SetupError),
    /// Its first cell is off the board.
    FirstCell,
    /// It has this format version, which only a newer release reads.
    Newer(u8),
    /// The text given to [`read_chat`](super::read_chat) is over 1 MB.
    ChatTooLong,
    /// Its given mines do not fit its mine count, or one is on its first cell.
    Mines,
    /// It is another program's, and sound, but no game here has its size or mine count.
    Unplayable(SetupError),
    /// It is another program's, and sound, but has no mines to play.
    Foreign(Foreign),
}

impl fmt::Display for LinkError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cause = match self {
            Self::TooLong => return out.write_str("That link is too long, over 64 kB"),
            Self::ChatTooLong => return out.write_str("That text is too long, over 1 MB"),
            Self::NotABoard => return out.write_str("That holds no board: it has no board's code or link"),
            Self::CutShort => "it is cut short",
            Self::WrongCharacter => "a character in it is wrong or missing",
            Self::Check => "its check characters do not match, so a character was changed",
            Self::ExtraCharacters => "extra characters are stuck to its end",
            Self::FirstCell => "its first cell is off the board",
            Self::Mines => "its mines do not fit its mine count or its first cell",
            Self::Unplayable(error) => return write!(out, "That board cannot be played here. {error}"),
            Self::Foreign(foreign) => {
                let what = match foreign {
                    Foreign::Size(_) => "a size",
                    Foreign::Seed => "a seed of Tatham's Mines",
                    Foreign::Position => "a position",
                    Foreign::RawReplay => "a RAWVF replay",
                };
                return write!(out, "That is {what}, and gives no board here");
            }
            Self::Setup(error) => {
                let figure = if matches!(error, SetupError::Mines { .. }) { "mine count" } else { "size" };
                return write!(out, "That link is damaged: its {figure} is impossible. {error}");
            }
            Self::Newer(version) => {
                return write!(
                    out,
                    "That link is from a newer release (format {version}), or else damaged. Reload between games to update"
                );
            }
        };
        write!(out, "That link is damaged: {cause}")
    }
}

impl std::error::Error for LinkError {}

/// Why a link's table cannot be used. Its board is still right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TableError {
    /// It ends too soon.
    CutShort,
    /// It does not fit its checksum.
    Changed,
    /// It fits its checksum, but holds what no race on this board gives.
    Impossible,
}

impl fmt::Display for TableError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::CutShort => "it is cut short",
            Self::Changed => "a character in it was changed",
            Self::Impossible => "it has an impossible result",
        })
    }
}

impl std::error::Error for TableError {}

/// Something sound from another program that gives no mines to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Foreign {
    /// A size and a mine count alone, such as `?board=30x16x99`.
    Size(Setup),
    /// A game of Tatham's whose mines only that program can lay, such as `9x9n10#12345`.
    Seed,
    /// The cells of a game, in rows of text or as JSMinesweeper's `analysis`.
    Position,
    /// A replay in the text format RAWVF.
    RawReplay,
}
