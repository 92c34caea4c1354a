//! The player's run of daily boards.

use super::{Journal, Status};
use crate::app::daily::Day;

const DAYS_IN_STRIP: u32 = 7;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Dailies {
    /// The days running, up to today or yesterday, whose board was played on the day and to its end.
    pub streak: u32,
    /// The last seven days up to today, each with how its first finished game ended.
    pub week: Vec<(Day, Option<Status>)>,
}

impl Dailies {
    pub fn is_today_done(&self) -> bool {
        self.week.last().is_some_and(|(_, ending)| ending.is_some())
    }
}

impl Journal {
    pub fn dailies(&self, today: Day) -> Dailies {
        let finished = self.games().filter(|game| game.is_finished());
        let dailies: Vec<_> = finished.filter_map(|game| Some((Day::of(game.board.board)?, game))).collect();
        let games_of = |day: u32| dailies.iter().filter(move |daily| daily.0.0 == day).map(|daily| daily.1);
        let is_kept = |&day: &u32| games_of(day).any(|game| game.is_on_its_day);
        let before_today = (0..today.0).rev().take_while(is_kept).count() as u32;
        let ending = |day| games_of(day).min_by_key(|game| game.at).map(|game| game.status);
        Dailies {
            streak: before_today + u32::from(is_kept(&today.0)),
            week: (today.0.saturating_sub(DAYS_IN_STRIP - 1)..=today.0)
                .map(|day| (Day(day), ending(day)))
                .collect(),
        }
    }
}
