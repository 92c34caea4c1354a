//! The board of the day. Its code holds its date, so that a link needs no field for one.

use time::{Date, Duration, OffsetDateTime};

use crate::deal::{Board, Code, Kind};
use crate::grid::{Cell, Level};

/// The code's first four characters, `DA1Y`. The other four are the day.
const PREFIX: u64 = 0x6_a83e;
const DAY_BITS: u32 = 20;
pub const MILLIS_A_DAY: i64 = 86_400_000;

/// A date, as the days since 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day(pub u32);

impl Day {
    pub fn new(number: u32) -> Option<Self> {
        (number >> DAY_BITS == 0).then_some(Self(number))
    }

    /// The date on a clock that reads this many milliseconds since 1970.
    pub fn at(wall: i64) -> Self {
        Self((wall / MILLIS_A_DAY).clamp(0, (1 << DAY_BITS) - 1) as u32)
    }

    /// The day whose board this is, if it is a daily one.
    pub fn of(board: Board) -> Option<Self> {
        let day = Self(board.code.bits() as u32 % (1 << DAY_BITS));
        (day.board() == board).then_some(day)
    }

    pub fn board(self) -> Board {
        let code = Code::new(PREFIX << DAY_BITS | u64::from(self.0));
        Board { setup: Level::Intermediate.setup(), kind: Kind::NoGuess, code }
    }

    /// One of the middle 8×8 cells.
    pub fn first(self) -> Cell {
        Cell::new(4 + (self.0 % 8) as u8, 4 + (self.0 / 8 % 8) as u8)
    }

    pub fn date(self) -> Date {
        OffsetDateTime::UNIX_EPOCH.date().saturating_add(Duration::days(self.0.into()))
    }
}
