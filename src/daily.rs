//! The board of the day. Its code holds its date, so that a link needs no field for one.

use time::{Date, Duration, OffsetDateTime};

use crate::deal::{Board, DAY_BITS};
use crate::grid::Cell;

/// The length of a day on a wall clock.
pub const MILLIS_A_DAY: i64 = 86_400_000;

/// A date, as the days since 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day(pub u32);

impl Day {
    /// `None` for a day that no code can hold.
    pub fn new(number: u32) -> Option<Self> {
        (number >> DAY_BITS == 0).then_some(Self(number))
    }

    /// The date on a clock that reads this many milliseconds since 1970.
    pub fn at(wall: i64) -> Self {
        Self((wall / MILLIS_A_DAY).clamp(0, (1 << DAY_BITS) - 1) as u32)
    }

    /// The day whose board this is, if it is a daily one.
    pub fn of(board: Board) -> Option<Self> {
        board.day().map(Self)
    }

    /// The daily board for this date.
    pub fn board(self) -> Board {
        Board::daily(self.0)
    }

    /// The cell that everyone starts this day's board from. It is one of the middle 8×8.
    pub fn first(self) -> Cell {
        Cell::new(4 + (self.0 % 8) as u8, 4 + (self.0 / 8 % 8) as u8)
    }

    /// The weeks since the one of 1 January 1970, and the days since this week's Monday.
    pub fn week_and_weekday(self) -> (u32, usize) {
        // That date was a Thursday.
        ((self.0 + 3) / 7, (self.0 as usize + 3) % 7)
    }

    /// The first date in 1970 that falls on this weekday, where Monday is 0.
    pub fn first_on_weekday(weekday: usize) -> Self {
        Self((weekday as u32 + 4) % 7)
    }

    /// The same day as a calendar date.
    pub fn date(self) -> Date {
        OffsetDateTime::UNIX_EPOCH.date().saturating_add(Duration::days(self.0.into()))
    }
}
