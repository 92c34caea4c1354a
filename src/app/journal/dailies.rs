//! The player's run of daily boards.

use std::collections::HashSet;

use super::{Journal, Status};
use crate::app::journal::Id;
use crate::daily::Day;

const DAYS_IN_STRIP: u32 = 7;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Dailies {
    /// The days running, up to today or yesterday, whose board was played to its end on the day or before.
    pub streak: u32,
    /// The last seven days up to today, each with how its first finished game ended.
    pub week: Vec<(Day, Option<Status>)>,
}

/// The finished dailies, in no order, each with its day.
pub(super) type PlayedDays = Vec<(Day, Id)>;

impl Journal {
    fn played_days(&self) -> &PlayedDays {
        let dailies = || self.games().filter(|game| game.is_finished());
        self.played_days.get_or_init(|| {
            dailies().filter_map(|game| Some((Day::of(game.board.board)?, game.id))).collect()
        })
    }

    pub fn has_finished(&self, day: Day) -> bool {
        self.played_days().iter().any(|&(played, _)| played == day)
    }

    pub fn dailies(&self, today: Day) -> Dailies {
        let games = |day: u32| {
            self.played_days()
                .iter()
                .filter(move |(played, _)| played.0 == day)
                .filter_map(|&(_, id)| self.game(id))
        };
        let kept: HashSet<u32> = (self.played_days().iter())
            .filter(|&&(_, id)| self.game(id).is_some_and(|game| game.is_on_its_day))
            .map(|(day, _)| day.0)
            .collect();
        // Tomorrow's may have come from a friend further east, and must not hide a run that today's will join.
        let run_to = |latest: u32| (0..=latest).rev().take_while(|day| kept.contains(day)).count() as u32;
        let first_ending = |day: u32| games(day).min_by_key(|game| game.order()).map(|game| game.status);
        Dailies {
            streak: (today.0.saturating_sub(1)..=today.0 + 2).map(run_to).max().unwrap_or(0),
            week: (today.0.saturating_sub(DAYS_IN_STRIP - 1)..=today.0)
                .map(|day| (Day(day), first_ending(day)))
                .collect(),
        }
    }
}
