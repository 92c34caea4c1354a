//! The ghost that follows a table, as bytes: all of its marks, and a version 1 replay.

use super::{MAX_PRESSES, Replay, ReplayError, presses};
use crate::deal::Board;
use crate::grid::Cell;
use crate::layout::Layout;
use crate::record::{Marks, Record};
use crate::standings::RacerId;

/// A finished game to send with a table, for the receiver to race.
#[derive(Clone, Copy, Debug)]
pub struct Ghost<'a> {
    /// The result that this game is in the table.
    pub racer: RacerId,
    /// The game. It has the link's board and first cell.
    pub record: &'a Record,
    /// The game's mines. They are sent only for a given board.
    pub layout: &'a Layout,
}

/// Version 2 puts the id of its result before the game.
pub(super) fn write(Ghost { racer, record, layout }: Ghost<'_>) -> Vec<u8> {
    [&racer.0.to_be_bytes()[..], &write_game(record, layout)].concat()
}

pub(super) fn write_game(record: &Record, layout: &Layout) -> Vec<u8> {
    [vec![record.marks.0], presses::write(record, record.first_move(layout).unwrap_or(0), None)].concat()
}

pub(super) fn read(board: Board, first: Cell, bytes: &[u8]) -> Result<(RacerId, Replay), ReplayError> {
    let (&id, rest) = bytes.split_first_chunk().ok_or(ReplayError::CutShort)?;
    Ok((RacerId(u32::from_be_bytes(id)), read_game(board, first, rest)?))
}

pub(super) fn read_game(board: Board, first: Cell, bytes: &[u8]) -> Result<Replay, ReplayError> {
    let (&marks, rest) = bytes.split_first().ok_or(ReplayError::CutShort)?;
    let record = presses::read(board, Some(first), rest, MAX_PRESSES)?.record;
    Ok(Replay { record: Record { marks: Marks(marks), ..record }, answers: None })
}
