//! A result's score as bits, in the tables of versions 2 and 3.

use super::bits::{BitReader, BitWriter};
use crate::grid::Setup;
use crate::record::{Marks, Score};

// The Exp-Golomb orders.
const OPENED_ORDER: u32 = 6;
const SECONDS_ORDER: u32 = 6;
/// For the milliseconds past a second.
const REMAINDER_BITS: u32 = 10;
/// A table has room for 31 marks, including those that only a later release knows.
const ALL_MARKS: u32 = (1 << 31) - 1;

pub(super) fn write(bits: &mut BitWriter, score: Score) {
    bits.fixed(score.won.into(), 1);
    if !score.won {
        bits.golomb(score.opened as u32, OPENED_ORDER);
    }
    bits.golomb(score.race_millis / 1000, SECONDS_ORDER);
    bits.fixed(score.race_millis % 1000, REMAINDER_BITS);
    bits.golomb(score.marks.0 & ALL_MARKS, 0);
}

pub(super) fn read(bits: &mut BitReader<'_>, setup: Setup) -> Option<Score> {
    let won = bits.fixed(1)? == 1;
    let opened = if won { setup.safe_cells() } else { bits.golomb(OPENED_ORDER)? as usize };
    let seconds = bits.golomb(SECONDS_ORDER)?;
    let remainder = bits.fixed(REMAINDER_BITS).filter(|&millis| millis < 1000)?;
    let race_millis = seconds.checked_mul(1000)?.checked_add(remainder)?;
    let marks = Marks(bits.golomb(0).filter(|&marks| marks <= ALL_MARKS)?);
    Score::new(setup, opened, race_millis, marks).filter(|score| score.won == won)
}
