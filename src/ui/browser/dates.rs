//! Dates as the browser writes them in the page's language, for the player's region where it knows that.

use js_sys::{Date, Object, Reflect};
use minesweeper::app::language::Language;
use minesweeper::daily::{Day, MILLIS_A_DAY};

use super::environment;

fn format(millis: i64, language: Language, fields: &[(&str, &str)]) -> String {
    let options = Object::new();
    for &(name, value) in fields {
        _ = Reflect::set(&options, &name.into(), &value.into());
    }
    let regional = environment::languages().into_iter().find(|tag| language.suits(tag));
    Date::new(&(millis as f64).into())
        .to_locale_date_string(regional.as_deref().unwrap_or(language.tag), &options)
        .into()
}

/// The date of a time, in the player's own zone.
pub fn date(millis: i64, language: Language) -> String {
    format(millis, language, &[("dateStyle", "medium")])
}

/// `length` is one of `Intl`'s: "long", "short" or "narrow".
pub fn weekday(day: Day, length: &str, language: Language) -> String {
    format(i64::from(day.0) * MILLIS_A_DAY, language, &[("weekday", length), ("timeZone", "UTC")])
}
