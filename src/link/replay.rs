//! The game that a result link carries.

use std::fmt;

use crate::layout::Layout;
use crate::record::{Record, Score};

/// The most presses that a link's replay may hold. Clearing 50×50 one cell at a time takes 2,500.
pub const MAX_PRESSES: usize = 20_000;

/// A game read from a link. Its moves mean nothing until [`Replay::check`] has passed them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replay {
    /// The game. Its first move and its end have exact times, and other presses tenths of a second.
    pub record: Record,
    /// The result that this game raced, where the link is a reply.
    pub answers: Option<Score>,
}

impl Replay {
    /// Plays the presses on the board's own `layout`, and gives the result that they really have.
    pub fn check(&self, layout: &Layout) -> Result<Score, ReplayError> {
        self.check_so_far(layout)?;
        self.record.score(layout).ok_or(ReplayError::NoResult)
    }

    /// As [`Replay::check`], for a game that may still be under way.
    pub(crate) fn check_so_far(&self, layout: &Layout) -> Result<(), ReplayError> {
        let record = &self.record;
        let starts_clock = record.opening_press().or_else(|| record.first_move(layout));
        let mut game = record.start(Some(layout));
        for (index, press) in record.presses.iter().enumerate() {
            if game.state().is_over() {
                return Err(ReplayError::AfterTheEnd);
            }
            if press.millis > 0 && starts_clock.is_none_or(|start| index <= start) {
                return Err(ReplayError::Time);
            }
            game.play(press.action);
        }
        Ok(())
    }
}

/// Why a link's replay cannot be used. Its board is still right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReplayError {
    /// It ends too soon.
    CutShort,
    /// It does not fit its checksum.
    Changed,
    /// It has more than [`MAX_PRESSES`].
    TooManyPresses,
    /// A press is off the board.
    OffBoard,
    /// A time runs backwards, comes before the clock starts, or is too long.
    Time,
    /// It opens another first cell than the link's.
    FirstCell,
    /// A press follows the win or the loss.
    AfterTheEnd,
    /// No move of its own wins or loses the game.
    NoResult,
    /// The result that it answers cannot happen on this board.
    Answered,
}

impl fmt::Display for ReplayError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::CutShort => "it is cut short",
            Self::Changed => "a character in it was changed",
            Self::TooManyPresses => "it has too many presses, over 20,000",
            Self::OffBoard => "it has an impossible move, off the board",
            Self::Time => "it has an impossible time",
            Self::FirstCell => "it has an impossible move, at another first cell",
            Self::AfterTheEnd => "it has an impossible move, after the end of the game",
            Self::NoResult => "its moves neither win nor lose",
            Self::Answered => "the result that it answers is impossible",
        })
    }
}

impl std::error::Error for ReplayError {}
