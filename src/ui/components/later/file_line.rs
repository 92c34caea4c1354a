//! The line that says whose replay a file holds.

use leptos::prelude::*;
use minesweeper::app::race::RaceIntent;
use minesweeper::app::text::words;
use minesweeper::app::view::FileView;
use minesweeper::t;

use crate::ui::components::controls::Button;
use crate::ui::state::State;

/// Who played the replay in a file and how it went, with Race it.
#[component]
pub fn FileLine() -> impl IntoView {
    let state = State::expect();
    let line = |FileView { description, rate, can_be_raced, race_millis }| {
        view! {
            <div class="file-line">
                <p id="stats">
                    {description} " "
                    <span>{rate.map(|rate| t!("file-rate", rate = words::hundredths(rate)))}</span>
                </p>
                {can_be_raced.then(|| view! { <Button label=t!("race-it") intent=RaceIntent::RaceFile /> })}
                <small hidden=!can_be_raced>
                    {race_millis.map(|millis| t!("race-time-differs", time = words::seconds(millis)))}" "
                    {t!("race-it-warning")}
                </small>
            </div>
        }
        .into_any()
    };
    move || state.later().file.get().map(line)
}
