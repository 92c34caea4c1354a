//! What lies beside or below the board: the actions that the game calls for, and its messages.

use leptos::prelude::*;
use minesweeper::app::coach::HintRequest;
use minesweeper::app::intent::Intent;
use minesweeper::app::settings::Switch;
use minesweeper::t;

use super::controls::{Button, SettingToggle};
use super::files::FileLine;
use super::icon::{self, Icon, Picture};
use super::lesson::{LessonActions, LessonCard};
use super::notice::Notice;
use super::race::Race;
use super::result::{ResultActions, ResultCard};
use super::review::ReviewControls;
use super::standings::NameField;
use crate::ui::state::State;
use crate::ui::views::Stage;

#[component]
pub fn Dock() -> impl IntoView {
    let state = State::expect();
    let stage = move || state.game.read().stage;
    let news = NodeRef::new();
    view! {
        <div class="dock">
            <Show when=move || matches!(stage(), Stage::Playing | Stage::Paused)>
                <PlayActions />
            </Show>
            <Show when=move || stage() == Stage::Reviewing>
                <ReviewControls />
            </Show>
            // On a phone a long message scrolls here, and so the keyboard must be able to reach it.
            <section class="news" node_ref=news tabindex="0" aria-label=t!("messages")>
                <Show when=move || stage() == Stage::Over>
                    <ResultCard />
                </Show>
                <FileLine />
                <LessonCard />
                <Notice scroller=news />
                <Race />
                <Show when=move || stage() == Stage::Over>
                    <NameField />
                </Show>
            </section>
            <Show when=move || stage() == Stage::Over>
                <ResultActions />
            </Show>
            <Show when=move || stage() == Stage::Learning>
                <LessonActions />
            </Show>
        </div>
    }
}

#[component]
fn PlayActions() -> impl IntoView {
    let game = State::expect().game;
    view! {
        <div class="actions play-actions">
            <FlagMode />
            <Button
                label=t!("hint")
                icon=icon::HINT
                intent=Intent::Hint(HintRequest::Button)
                is_disabled=Signal::derive(move || game.read().stage == Stage::Paused)
            />
            <Button
                label=t!("pause")
                icon=icon::PAUSE
                intent=Intent::TogglePause
                is_disabled=Signal::derive(move || !game.read().is_clock_running)
            />
            <FitToggle />
        </div>
    }
}

#[component]
pub fn FlagMode() -> impl IntoView {
    view! {
        <SettingToggle class="flag-mode" label=t!("tap-to-flag") switch=Switch::TapToFlag>
            <Picture name="flag" />
        </SettingToggle>
    }
}

#[component]
pub fn FitToggle() -> impl IntoView {
    let fit = State::expect().fit;
    view! {
        <Show when=move || fit.get().is_some_and(|fit| fit.offers_fit)>
            <SettingToggle class="fit" label=t!("fit") switch=Switch::Fit>
                <Icon drawing=icon::FIT />
            </SettingToggle>
        </Show>
    }
}
