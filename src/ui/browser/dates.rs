//! Dates as the player's browser writes them.

use js_sys::{Date, Object, Reflect};
use minesweeper::app::daily::{Day, MILLIS_A_DAY};

fn format(millis: i64, fields: &[(&str, &str)]) -> String {
    let options = Object::new();
    for &(name, value) in fields {
        _ = Reflect::set(&options, &name.into(), &value.into());
    }
    Date::new(&(millis as f64).into()).to_locale_date_string("default", &options).into()
}

/// The date of a time, in the player's own zone.
pub fn date(millis: i64) -> String {
    format(millis, &[("dateStyle", "medium")])
}

pub fn weekday(day: Day) -> String {
    format(i64::from(day.0) * MILLIS_A_DAY, &[("weekday", "short"), ("timeZone", "UTC")])
}
