//! A finished game's figures.

use super::{GameKind, Uncounted};
use crate::game::{Game, State};
use crate::record::{Record, Score, Stats};

/// The 3BV solved a second, in hundredths. A game that took no time has no rate.
pub fn rate(bbbv: usize, millis: u32) -> Option<u32> {
    (bbbv as u32 * 100_000 + millis / 2).checked_div(millis)
}

/// The 3BV solved for each click, in percent.
pub fn efficiency(bbbv: usize, clicks: usize) -> Option<usize> {
    (bbbv * 100 + clicks / 2).checked_div(clicks)
}

/// What a win did for the best times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Credit {
    Best,
    Slower,
    Uncounted(Uncounted),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GameSummary {
    pub is_won: bool,
    pub millis: u32,
    /// A game won by its first cell has none.
    pub score: Option<Score>,
    pub stats: Stats,
    pub uncounted: Option<Uncounted>,
    was_opened_for_player: bool,
}

impl GameSummary {
    /// `None` until the game is over.
    pub(in crate::app) fn of(record: &Record, game: &Game, kind: GameKind) -> Option<Self> {
        let layout = game.layout().filter(|_| game.state().is_over())?;
        let score = record.score(layout);
        Some(Self {
            is_won: game.state() == State::Won,
            millis: record.millis(),
            score,
            stats: record.stats(layout),
            uncounted: kind.uncounted(record.board, record.marks, score.is_none()),
            was_opened_for_player: record.given.is_some(),
        })
    }

    /// `best` is the level's best time, with or without this game. Unless that is known, no win is called the best.
    pub fn credit(self, best: Option<u32>, is_best_known: bool) -> Credit {
        match self.uncounted {
            Some(reason) => Credit::Uncounted(reason),
            None if is_best_known && best.is_none_or(|best| self.millis <= best) => Credit::Best,
            None => Credit::Slower,
        }
    }

    /// The 3BV solved a second, in hundredths. A game that took no time has no rate.
    pub fn rate(self) -> Option<u32> {
        self.score.and(rate(self.stats.bbbv_solved, self.millis))
    }

    /// The time that friends must beat, where a win's differs from the clock's as both are shown.
    pub fn other_race_millis(self) -> Option<u32> {
        self.score
            .map(|score| score.race_millis)
            .filter(|millis| self.is_won && millis / 10 != self.millis / 10)
    }

    pub fn presses(self) -> usize {
        self.stats.left + self.stats.right + self.stats.chords
    }

    /// A first cell that was opened for the player is a click, though it is no press.
    pub fn clicks(self) -> usize {
        self.presses() + usize::from(self.was_opened_for_player)
    }

    pub fn efficiency(self) -> usize {
        efficiency(self.stats.bbbv_solved, self.clicks()).unwrap_or(0)
    }

    /// How long a lost game would have taken at its pace, where it had one.
    pub fn estimated_millis(self) -> Option<u32> {
        let whole = u64::from(self.millis) * self.stats.bbbv as u64;
        let estimate = whole.checked_div(self.stats.bbbv_solved as u64)?;
        estimate.try_into().ok().filter(|&millis| !self.is_won && millis > 0)
    }
}
