//! A replay as bits: its marks, the result that it answers, and its timed presses.

use super::bits::{BitReader, BitWriter, golomb_length};
use super::{Replay, ReplayError};
use crate::deal::Board;
use crate::game::Move;
use crate::grid::Cell;
use crate::record::{MAX_MILLIS, Marks, Press, Record, Score};

const TICK_MILLIS: u32 = 100;
/// A replay has room for only the first four marks. Tables and saved games hold the rest.
const MARK_BITS: u32 = 4;
const ORDER_BITS: u32 = 3;
/// For the milliseconds past a tick.
const REMAINDER_BITS: u32 = 7;
/// The Exp-Golomb order of counts, and of the answered result's figures.
const HEADER_ORDER: u32 = 6;

fn zigzag(from: u8, to: u8) -> u32 {
    2 * u32::from(from.abs_diff(to)) - u32::from(to < from)
}

fn unzigzag(from: u8, step: u32) -> Option<u8> {
    let distance = u8::try_from(step.div_ceil(2)).ok()?;
    if step % 2 == 1 { from.checked_sub(distance) } else { from.checked_add(distance) }
}

/// The press `first_move` and the last keep their exact times.
pub(super) fn write(record: &Record, first_move: usize, answers: Option<Score>) -> Vec<u8> {
    let mut out = BitWriter::default();
    out.fixed(record.marks.0, MARK_BITS);
    out.fixed(record.given.is_some().into(), 1);
    out.fixed(answers.is_some().into(), 1);
    if let Some(score) = answers {
        out.fixed(score.marks.0, MARK_BITS);
        out.golomb(score.opened as u32, HEADER_ORDER);
        out.fixed(score.race_millis, 32);
    }
    out.golomb(record.presses.len() as u32, HEADER_ORDER);
    out.golomb(first_move as u32, 0);
    for millis in [record.presses.get(first_move).map_or(0, |press| press.millis), record.millis()] {
        out.fixed(millis % TICK_MILLIS, REMAINDER_BITS);
    }

    let (mut from, mut ticks) = (record.first().unwrap_or_default(), 0);
    let mut steps = Vec::new();
    for press in &record.presses {
        let (to, delay) = (press.action.cell(), (press.millis / TICK_MILLIS).saturating_sub(ticks));
        steps.push([zigzag(from.column, to.column), zigzag(from.row, to.row), delay]);
        (from, ticks) = (to, ticks + delay);
    }
    // Each field gets the Exp-Golomb order that is shortest for this game, since players differ in pace and in how
    // far they move.
    let orders = [0, 1, 2].map(|field| {
        let length = |&order: &u32| steps.iter().map(|step| golomb_length(step[field], order)).sum::<u32>();
        (0..1 << ORDER_BITS).min_by_key(length).unwrap_or(0)
    });
    for order in orders {
        out.fixed(order, ORDER_BITS);
    }
    for (press, step) in record.presses.iter().zip(steps) {
        out.fixed(matches!(press.action, Move::Flag(_)).into(), 1);
        for field in 0..3 {
            out.golomb(step[field], orders[field]);
        }
    }
    out.finish()
}

pub(super) fn read(
    board: Board,
    first: Option<Cell>,
    bytes: &[u8],
    most_presses: usize,
) -> Result<Replay, ReplayError> {
    let bits = &mut BitReader::new(bytes);
    let marks = Marks(fixed(bits, MARK_BITS)?);
    let is_given = fixed(bits, 1)? == 1;
    let answers = if fixed(bits, 1)? == 1 { Some(read_score(bits, board)?) } else { None };
    let count = golomb(bits, HEADER_ORDER)? as usize;
    if count > most_presses {
        return Err(ReplayError::TooManyPresses);
    }
    let first_move = golomb(bits, 0)? as usize;
    let (first_remainder, last_remainder) = (fixed(bits, REMAINDER_BITS)?, fixed(bits, REMAINDER_BITS)?);
    let orders = [fixed(bits, ORDER_BITS)?, fixed(bits, ORDER_BITS)?, fixed(bits, ORDER_BITS)?];

    let mut record = Record { marks, ..Record::new(board, first.filter(|_| is_given)) };
    let (mut cell, mut ticks) = (first.unwrap_or_default(), 0_u64);
    for index in 0..count {
        let action = if fixed(bits, 1)? == 1 { Move::Flag } else { Move::Open };
        let column = unzigzag(cell.column, golomb(bits, orders[0])?);
        let row = unzigzag(cell.row, golomb(bits, orders[1])?);
        let moved = column.zip(row).map(|(column, row)| Cell::new(column, row));
        cell = moved.filter(|&cell| board.setup.size().contains(cell)).ok_or(ReplayError::OffBoard)?;

        ticks += u64::from(golomb(bits, orders[2])?);
        let exact = if index + 1 == count {
            Some(last_remainder)
        } else {
            (index == first_move).then_some(first_remainder)
        };
        let millis = ticks * u64::from(TICK_MILLIS) + u64::from(exact.unwrap_or(0));
        let is_backwards = exact.is_some() && millis < record.millis().into();
        if is_backwards || exact >= Some(TICK_MILLIS) || millis > MAX_MILLIS.into() {
            return Err(ReplayError::Time);
        }
        record.presses.push(Press { action: action(cell), millis: record.millis().max(millis as u32) });
    }
    if record.first() != first {
        return Err(ReplayError::FirstCell);
    }
    Ok(Replay { record, answers })
}

fn read_score(bits: &mut BitReader<'_>, board: Board) -> Result<Score, ReplayError> {
    let marks = Marks(fixed(bits, MARK_BITS)?);
    let (opened, race_millis) = (golomb(bits, HEADER_ORDER)? as usize, fixed(bits, 32)?);
    Score::new(board.setup, opened, race_millis, marks).ok_or(ReplayError::Answered)
}

fn fixed(bits: &mut BitReader<'_>, length: u32) -> Result<u32, ReplayError> {
    bits.fixed(length).ok_or(ReplayError::CutShort)
}

fn golomb(bits: &mut BitReader<'_>, order: u32) -> Result<u32, ReplayError> {
    bits.golomb(order).ok_or(ReplayError::CutShort)
}
