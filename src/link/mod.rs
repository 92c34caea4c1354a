//! Boards and games as text for a link's fragment, and back.
//!
//! A link that one release wrote means the same in every later one. `docs/links.md` specifies the
//! format.

mod base32;
mod bits;
mod board;
mod envelope;
mod presses;
mod replay;

use std::fmt;

use percent_encoding::percent_decode_str;

use crate::deal::Board;
use crate::grid::{Cell, SetupError};
use crate::layout::Layout;
use crate::record::{Record, Score};
use board::Form;
pub(crate) use envelope::{BASE64, checksum};
pub use replay::{MAX_PRESSES, Replay, ReplayError};

const MAX_BYTES: usize = 64_000;
/// A saved game is not held to the limit of a link, but reading one must still end soon.
const MAX_SAVED_PRESSES: usize = 10 * MAX_PRESSES;

/// What a link holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// The board.
    pub board: Board,
    /// The cell to open. Without one, the mines are laid round the receiver's own.
    pub first: Option<Cell>,
    /// The sender's game, where this is a result link.
    pub replay: Option<Result<Replay, ReplayError>>,
}

/// The fragment, without `#`, for a board and its first cell.
pub fn to_board(board: Board, first: Option<Cell>) -> String {
    board::write(board, first.map_or(Form::Code, Form::First))
}

/// The fragment, without `#`, for a game on `layout`, and for the result that it raced if any.
pub fn to_result(record: &Record, layout: Option<&Layout>, answers: Option<Score>) -> String {
    let first_move = layout.and_then(|layout| record.first_move(layout)).unwrap_or(0);
    let board_part = board::write(record.board, record.first().map_or(Form::Code, Form::Replay));
    envelope::seal(&board_part, &presses::write(record, first_move, answers))
}

/// Reads what [`to_result`] wrote, with or without an open cell.
pub(crate) fn parse_saved(text: &str) -> Option<Replay> {
    let (board, form, rest) = board::read(text).ok()?;
    read_replay(board, form, rest, MAX_SAVED_PRESSES).ok()
}

fn read_replay(board: Board, form: Form, text: &str, most_presses: usize) -> Result<Replay, ReplayError> {
    let bytes = envelope::open(&board::write(board, form), text)?;
    presses::read(board, form.first(), &bytes, most_presses)
}

/// Reads a fragment or a whole address, as a chat program or a person may have left it.
pub fn parse(text: &str) -> Result<Link, LinkError> {
    if text.len() > MAX_BYTES {
        return Err(LinkError::TooLong);
    }
    // A link that passed through a redirect can be encoded twice.
    let once = percent_decode_str(text).decode_utf8_lossy();
    let text = percent_decode_str(&once).decode_utf8_lossy();
    // A pasted message can have other hash signs, before the link or after it.
    let mut attempts = text.match_indices('#').map(|(at, _)| parse_fragment(&text[at + 1..]));
    match attempts.next() {
        None if text.contains("://") => Err(LinkError::NotABoard),
        None => parse_fragment(&text),
        Some(Err(error)) => attempts.take(8).find(Result::is_ok).unwrap_or(Err(error)),
        Some(link) => link,
    }
}

fn parse_fragment(text: &str) -> Result<Link, LinkError> {
    let text = text.trim_start_matches(|symbol: char| !symbol.is_ascii_alphanumeric());
    let (board, form, rest) = board::read(text)?;
    let replay = matches!(form, Form::Replay(_)).then(|| read_replay(board, form, rest, MAX_PRESSES));
    Ok(Link { board, first: form.first(), replay })
}

/// Why a link gives no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LinkError {
    /// It is over 64 kB.
    TooLong,
    /// It does not begin as a board's code does.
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
}

impl fmt::Display for LinkError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cause = match self {
            Self::TooLong => "it is too long, over 64 kB",
            Self::NotABoard => "it does not start with a board's code",
            Self::CutShort => "it is cut short",
            Self::WrongCharacter => "a character in it is wrong or missing",
            Self::Check => "its check characters do not match, so a character was changed",
            Self::ExtraCharacters => "extra characters are stuck to its end",
            Self::FirstCell => "its first cell is off the board",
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
