//! Level: all that decides the next board. A wide screen has the levels and No guessing in view.

use leptos::prelude::*;
use minesweeper::app::custom;
use minesweeper::app::journal::Category;
use minesweeper::app::layers::{Dialog, LayerIntent};
use minesweeper::app::model::Intent;
use minesweeper::app::play::PlayIntent;
use minesweeper::app::settings::{Setting, SettingsIntent, Switch};
use minesweeper::app::text::words;
use minesweeper::app::view::Mode;
use minesweeper::daily::Day;
use minesweeper::deal::Grade;
use minesweeper::grid::Level;
use minesweeper::t;

use super::sheet::Sheet;
use crate::ui::components::controls::SettingToggle;
use crate::ui::components::switches::NoGuessing;
use crate::ui::state::State;

/// The dialog, with the levels, No guessing, the grades and Strict.
#[component]
pub fn Levels() -> impl IntoView {
    let state = State::expect();
    let game = state.game.get_untracked();
    // A Daily is of no level's choosing.
    let current = Day::of(game.board).is_none().then(|| game.board.setup.level());
    let choice = move |level: Option<Level>, name: String, about: String, intent: Intent| {
        let label = name.clone();
        view! {
            <button
                type="button"
                aria-label=label
                title=about
                aria-pressed=(Some(level) == current).to_string()
                on:click=state.sender(intent)
            >
                {name}
            </button>
        }
    };
    let level = move |level: Level| {
        let setup = level.setup();
        let (kind, grade) = state.settings.with(|settings| (settings.kind(), settings.grade()));
        let size = t!("level-size", width = setup.size().width(), height = setup.size().height());
        let about = match state.best_times.read_untracked().get(Category { setup, kind, grade }) {
            Some(best) => t!("level-best", size = size, time = words::seconds(best)),
            None => size,
        };
        let goes_on = game.is_under_way
            && current == Some(Some(level))
            && game.mode != Mode::Reviewing
            && game.mode != Mode::Learning;
        let intent = if goes_on { LayerIntent::CloseDialog.into() } else { PlayIntent::Deal(setup).into() };
        choice(Some(level), words::level(level), about, intent)
    };
    let largest = t!("level-size", width = custom::LONGEST_SIDE, height = custom::LONGEST_SIDE);
    view! {
        <Sheet title=t!("level") leave=t!("close")>
            <div class="tiles" hidden=move || state.is_wide()>
                {move || Level::ALL.map(level).collect_view()}
                {choice(
                    None,
                    t!("custom"),
                    t!("level-up-to", size = largest),
                    LayerIntent::Open(Dialog::Custom).into(),
                )}
            </div>
            <div class="group">
                <Show when=move || !state.is_wide()>
                    <NoGuessing {..} aria-describedby="no-guessing-about" />
                    <small id="no-guessing-about">{t!("no-guessing-about")}</small>
                </Show>
                <Show when=move || state.is_on(Switch::NoGuessing)>
                    <Grades />
                </Show>
                <Strict />
            </div>
        </Sheet>
    }
}

/// A radio for each grade, with a line about it.
#[component]
fn Grades() -> impl IntoView {
    let state = State::expect();
    let radio = move |grade: Option<Grade>| {
        let about = match grade {
            None => t!("grade-any-about"),
            Some(Grade::Easy) => t!("grade-easy-about"),
            Some(Grade::Medium) => t!("grade-medium-about"),
            Some(Grade::Hard) => t!("grade-hard-about"),
            Some(_) => t!("grade-fiendish-about"),
        };
        view! {
            <label>
                <input
                    type="radio"
                    name="grade"
                    aria-label=words::grade(grade)
                    aria-description=about.clone()
                    prop:checked=move || state.settings.read().grade() == grade
                    on:change=state.sender(SettingsIntent::Set(Setting::Grade(grade)))
                />
                <b>{words::grade(grade)}</b>
                <small>{about.clone()}</small>
            </label>
        }
    };
    view! {
        <div class="grades" role="radiogroup" aria-label=t!("grade")>
            {[None].into_iter().chain(Grade::ALL.map(Some)).map(radio).collect_view()}
        </div>
    }
}

/// The Strict switch, with a line about it.
#[component]
pub fn Strict() -> impl IntoView {
    let state = State::expect();
    view! {
        <SettingToggle
            label=t!("strict")
            switch=Switch::Strict
            is_on=move || state.is_on(Switch::Strict)
            {..}
            aria-describedby="strict-about"
        />
        <small id="strict-about">{t!("strict-about")}</small>
    }
}
