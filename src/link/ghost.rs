//! A ghost is the sender's game, which the receiver races. In a link it is one byte of marks and a version 1 replay.

use super::{MAX_PRESSES, Replay, ReplayError, presses};
use crate::deal::Board;
use crate::grid::Cell;
use crate::layout::Layout;
use crate::record::{Marks, Record};

pub(super) fn write(record: &Record, layout: &Layout) -> Vec<u8> {
    [vec![record.marks.0 as u8], presses::write(record, record.first_move(layout).unwrap_or(0), None)]
        .concat()
}

pub(super) fn read(board: Board, first: Cell, bytes: &[u8]) -> Result<Replay, ReplayError> {
    let (&marks, rest) = bytes.split_first().ok_or(ReplayError::CutShort)?;
    let record = presses::read(board, Some(first), rest, MAX_PRESSES)?.record;
    Ok(Replay { record: Record { marks: Marks(marks.into()), ..record }, answers: None })
}
