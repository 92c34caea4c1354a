//! The one warm and true thing that can be said of a win.

use super::{GameRecord, Journal, Status};
use crate::app::id::Id;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Praise {
    /// The journal has no earlier win on this level.
    FirstWin,
    /// The best time before it, if there was one, was so many milliseconds slower.
    NewBest(Option<u32>),
    InARow(u32),
}

impl Journal {
    /// `is_best` says whether the game has set its level's best time.
    pub(in crate::app) fn praise(&self, id: Id, is_best: bool) -> Option<Praise> {
        let won = self.game(id).filter(|game| game.status == Status::Won && game.is_in_totals())?;
        let others = || self.games_in(won.category()).filter(|game| game.id != id && game.is_in_totals());
        let has_old_wins = self.baseline(won.category()).is_some_and(|counts| counts.wins > 0);
        if !has_old_wins && others().all(|game| game.status != Status::Won) {
            return Some(Praise::FirstWin);
        }
        if is_best {
            let timed = self.games_in(won.category()).filter(|game| game.id != id && game.is_timed());
            let margin = timed
                .map(|game| game.millis / 10 * 10)
                .min()
                .map(|before| before.saturating_sub(won.millis / 10 * 10));
            if margin != Some(0) {
                return Some(Praise::NewBest(margin));
            }
        }
        let breaks_run = |game: &&GameRecord| matches!(game.status, Status::Lost | Status::Abandoned);
        let since = others().filter(breaks_run).map(GameRecord::order).max();
        let wins = 1 + others()
            .filter(|game| game.status == Status::Won && Some(game.order()) > since)
            .count() as u32;
        (wins > 1 && Some(won.order()) > since).then_some(Praise::InARow(wins))
    }
}
