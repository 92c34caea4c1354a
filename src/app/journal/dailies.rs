//! The player's run of daily boards.

use std::collections::BTreeMap;

use super::game_record::by_date;
use super::{Journal, Status};
use crate::daily::Day;

const DAYS_IN_STRIP: u32 = 7;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Dailies {
    /// The days running, up to today or yesterday, whose board was played to its end on the day or before.
    pub streak: u32,
    /// The last seven days up to today, each with how its first finished game ended.
    pub week: Vec<(Day, Option<Status>)>,
}

impl Dailies {
    pub fn is_today_done(&self) -> bool {
        self.week.last().is_some_and(|(_, ending)| ending.is_some())
    }
}

/// For each day whose board was finished: how its first game ended, and whether any was played on the day.
pub(super) type PlayedDays = BTreeMap<u32, (Status, bool)>;

impl Journal {
    pub fn dailies(&self, today: Day) -> Dailies {
        let days = self.played_days.get_or_init(|| self.find_played_days());
        let is_kept = |day: &u32| days.get(day).is_some_and(|&(_, is_on_its_day)| is_on_its_day);
        // Tomorrow's may have come from a friend further east, and must not hide a run that today's will join.
        let run_to = |latest: u32| (0..=latest).rev().take_while(is_kept).count() as u32;
        Dailies {
            streak: (today.0.saturating_sub(1)..=today.0 + 2).map(run_to).max().unwrap_or(0),
            week: (today.0.saturating_sub(DAYS_IN_STRIP - 1)..=today.0)
                .map(|day| (Day(day), days.get(&day).map(|&(ending, _)| ending)))
                .collect(),
        }
    }

    fn find_played_days(&self) -> PlayedDays {
        let mut days = PlayedDays::new();
        let dailies = self.games().filter(|game| game.is_finished() && Day::of(game.board.board).is_some());
        for game in by_date(dailies) {
            if let Some(Day(day)) = Day::of(game.board.board) {
                days.entry(day).or_insert((game.status, false)).1 |= game.is_on_its_day;
            }
        }
        days
    }
}
