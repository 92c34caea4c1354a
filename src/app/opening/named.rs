//! The addresses that people can type and pin: `#daily`, `#daily-2027-01-02` and the levels' names.

use time::{Date, Month};

use crate::daily::{Day, MILLIS_A_DAY};
use crate::grid::Level;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Named {
    Daily(Day),
    Level(Level),
}

/// `text` is such an address, its fragment, or a date alone.
pub(super) fn read(text: &str, today: Day) -> Option<Named> {
    let name = text.rsplit('#').next()?.trim().to_ascii_lowercase();
    Some(match name.as_str() {
        "daily" => Named::Daily(today),
        "beginner" => Named::Level(Level::Beginner),
        "intermediate" => Named::Level(Level::Intermediate),
        "expert" => Named::Level(Level::Expert),
        _ => Named::Daily(day(name.trim_start_matches("daily").trim_start_matches([' ', '-']))?),
    })
}

fn day(text: &str) -> Option<Day> {
    let (year, rest) = text.split_once('-')?;
    let (month, day) = rest.split_once('-')?;
    let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
    let date = Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok()?;
    Day::new((date.midnight().assume_utc().unix_timestamp() * 1000 / MILLIS_A_DAY).try_into().ok()?)
}
