//! The card of a daily board: the streak, the last seven days and the time to the next.

use leptos::prelude::*;
use minesweeper::app::journal::Status;
use minesweeper::app::race::RaceIntent;
use minesweeper::app::text::words;
use minesweeper::daily::Day;
use minesweeper::t;

use crate::ui::browser::{dates, environment};
use crate::ui::state::State;

/// The streak, a button for each of the last seven days, and the time to the next board.
#[component]
pub fn DailyCard() -> impl IntoView {
    let state = State::expect();
    let next = move || {
        let week = state.later().dailies.get().unwrap_or_default().week;
        if state.game.read().is_earlier_daily && week.last().is_some_and(|(_, ending)| ending.is_none()) {
            return t!("daily-ready");
        }
        let minutes = environment::minutes_to_tomorrow();
        t!("daily-next", hours = minutes / 60, minutes = minutes % 60)
    };
    let week = move || {
        let days = state.later().dailies.get().unwrap_or_default().week.into_iter();
        days.map(|(day, ending)| view! { <DayButton day ending /> }).collect_view().into_any()
    };
    view! {
        <div class="card daily">
            <b>
                {move || {
                    t!(
                        "daily-streak", days = state.later().dailies.read().as_ref().map_or(0, |dailies| dailies.streak)
                    )
                }}
            </b>
            <div class="week" role="group" aria-label=t!("daily-week")>
                {week}
            </div>
            <small>{next}</small>
        </div>
    }
}

/// One day, marked won, lost or unplayed. It opens that day's board.
#[component]
fn DayButton(day: Day, ending: Option<Status>) -> impl IntoView {
    let (state, board) = (State::expect(), words::board(day.board(), None));
    let (name, sign) = match ending {
        Some(Status::Won) => (t!("daily-won", board = board), "won"),
        Some(_) => (t!("daily-lost", board = board), "lost"),
        None => (t!("daily-unplayed", board = board), "unplayed"),
    };
    view! {
        <button
            type="button"
            aria-label=name
            aria-current=move || (state.game.read().board == day.board()).then_some("true")
            data-ending=sign
            data-weekday=dates::weekday(day, "short", state.language.get_untracked())
            on:click=state.sender(RaceIntent::Daily(day))
        />
    }
}
