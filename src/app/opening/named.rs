//! The addresses that people can type and pin: `#daily`, `#daily-2027-01-02` and the levels' names.

use time::{Date, Month};

use super::{Context, Links, Opening, OpeningEvent, PendingBoard};
use crate::app::journal::BoardCode;
use crate::app::output::Output;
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

impl Opening {
    pub(super) fn open_named(
        &mut self,
        named: Named,
        is_from_page_load: bool,
        context: Context<'_>,
    ) -> Output<OpeningEvent> {
        match named {
            // A friend further east may be on tomorrow's already.
            Named::Daily(day) if day.0 > context.today.0 + 1 => Output::event(OpeningEvent::DailyNotOut),
            Named::Daily(day) => {
                let board = PendingBoard::new(
                    BoardCode::new(day.board(), None, Some(day.first())),
                    None,
                    Links::Plain,
                );
                self.open(PendingBoard { is_from_page_load, ..board }, context)
            }
            // A pinned address must not throw away the game that the device has kept.
            Named::Level(level)
                if is_from_page_load
                    && context.session.board().setup == level.setup()
                    && !context.session.is_over()
                    && !context.session.is_linked =>
            {
                Output::default()
            }
            Named::Level(level) => Output::event(OpeningEvent::SizeFound(level.setup())),
        }
    }
}
