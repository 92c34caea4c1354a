//! The components of the later part, each in its place on the first screen.

mod chart;
mod daily;
mod dialogs;
mod file_line;
mod lesson;
mod race;
mod review;
mod standings;
mod statistics;
mod storage_warning;

use leptos::prelude::*;
use minesweeper::app::view::Mode;

use crate::ui::panel::Panel;
use crate::ui::state::State;
use daily::DailyCard;
use dialogs::Dialogs;
use file_line::FileLine;
use lesson::{LessonActions, LessonCard};
use race::{Race, RaceCard};
use review::{ReviewControls, ReviewExtras};
use standings::NameField;
use statistics::Statistics;
use storage_warning::StorageWarning;

pub fn draw_panel(panel: Panel) -> AnyView {
    let state = State::expect();
    let is = move |mode| state.game.read().mode == mode;
    match panel {
        Panel::StorageWarning => view! { <StorageWarning /> }.into_any(),
        Panel::ReviewControls => view! {
            <Show when=move || is(Mode::Reviewing)>
                <ReviewControls />
            </Show>
        }
        .into_any(),
        Panel::OverlayText => view! {
            <FileLine />
            <LessonCard />
        }
        .into_any(),
        Panel::Race => view! {
            <Race />
            <Show when=move || is(Mode::Over)>
                <NameField name=move || state.result.read().as_ref().map(|result| result.name.clone()) />
            </Show>
        }
        .into_any(),
        Panel::LessonActions => view! {
            <Show when=move || is(Mode::Learning)>
                <LessonActions />
            </Show>
        }
        .into_any(),
        Panel::RaceExtras => view! {
            <Show when=move || state.review.read().is_some()>
                <ReviewExtras />
            </Show>
            <Show when=move || state.race.read().is_some()>
                <RaceCard />
            </Show>
        }
        .into_any(),
        Panel::GameExtras => view! {
            <Show when=move || state.dailies.read().is_some()>
                <DailyCard />
            </Show>
            <Statistics />
        }
        .into_any(),
        Panel::Dialogs => view! { <Dialogs /> }.into_any(),
    }
}
