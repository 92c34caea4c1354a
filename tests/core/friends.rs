//! Friends in a chat, each on a device of their own.

use minesweeper::app::opening::OpeningIntent;
use minesweeper::app::sharing::ShareKind;

use crate::support::*;

/// Midday on Monday 28 December 2026.
pub const MONDAY: i64 = CHRISTMAS + 3 * DAY + DAY / 2;

/// Someone wins from `link`, with this long before each press.
pub fn racer(name: &str, link: &str, pace: u64) -> Player {
    let mut player = Player::seeded(pace);
    player.visit(link).win_at_pace(pace).name(name);
    player
}

pub fn message(name: &str, link: &str, pace: u64) -> String {
    racer(name, link, pace).copy(ShareKind::Result)
}

impl Player {
    /// Wins at this pace, gives a name and copies the result.
    pub fn post(&mut self, name: &str, pace: u64) -> String {
        self.win_at_pace(pace).name(name).copy(ShareKind::Result)
    }

    /// Sets the device's clock for the tabs that open from now on.
    pub fn on_weekday(&mut self, day: i64) -> &mut Self {
        self.device().wall = MONDAY + day * DAY;
        self
    }

    /// A new tab on today's daily, by way of a message's link if there is one.
    pub fn open_daily(&mut self, message: Option<&str>) -> Self {
        let mut tab = match message {
            Some(message) => self.tap_link(message),
            None => self.new_tab(),
        };
        tab.send(OpeningIntent::Daily);
        tab
    }
}
