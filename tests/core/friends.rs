//! Friends in a chat, each on a device of their own.

use std::collections::BTreeSet;

use minesweeper::app::opening::OpeningIntent;
use minesweeper::app::sharing::ShareKind;

use minesweeper::link;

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

/// Everyone whom a message's link names, in the order of the alphabet.
pub fn names_in(message: &str) -> Vec<String> {
    let group = link::parse(message).unwrap().to_group(None);
    let noted =
        group.iter().flat_map(|it| it.note()).flat_map(|note| &note.totals).map(|(name, _)| name.to_string());
    let names = group.iter().flat_map(|it| it.entries()).map(|(_, entry)| entry.label().to_string());
    names.chain(noted).collect::<BTreeSet<_>>().into_iter().collect()
}

impl Player {
    /// The names on each button that adds a table.
    pub fn offers(&self) -> Vec<String> {
        let offers = self.race().map(|race| race.ranking().offers.clone()).unwrap_or_default();
        offers
            .iter()
            .map(|names| names.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "))
            .collect()
    }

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
