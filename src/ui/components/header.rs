//! The title, the levels and the menu.

use leptos::prelude::*;
use minesweeper::app::dialogs::{Dialog, DialogIntent};
use minesweeper::app::model::Intent;
use minesweeper::app::opening::OpeningIntent;
use minesweeper::app::play::PlayIntent;
use minesweeper::app::settings::Switch;
use minesweeper::app::text::words;
use minesweeper::app::view::Mode;
use minesweeper::grid::Level;
use minesweeper::t;

use super::controls::{Button, SettingToggle};
use super::icon::{self, Icon, Picture};
use crate::ui::state::State;

#[component]
pub fn Header() -> impl IntoView {
    view! {
        <header>
            <div class="masthead">
                <h1>
                    <Picture name="mine" />
                    <span>{t!("title")}</span>
                </h1>
                <Levels />
            </div>
            <Menu />
        </header>
    }
}

#[component]
fn Levels() -> impl IntoView {
    let state = State::expect();
    let displayed =
        move || state.game.with(|game| (game.mode != Mode::Learning).then(|| game.board.setup.level()));
    let choice = move |level: Option<Level>| {
        let (label, intent): (String, Intent) = match level {
            Some(level) => (words::level(level), PlayIntent::Deal(level.setup()).into()),
            None => (t!("custom"), DialogIntent::Open(Dialog::Custom).into()),
        };
        view! {
            <button
                type="button"
                aria-pressed=move || (displayed() == Some(level)).to_string()
                on:click=state.sender(intent)
            >
                {label}
            </button>
        }
    };
    view! {
        <div class="levels" role="group" aria-label=t!("level")>
            {Level::ALL.map(Some).into_iter().chain([None]).map(choice).collect_view()}
        </div>
    }
}

#[component]
fn Menu() -> impl IntoView {
    let state = State::expect();
    let is_done = move || state.is_daily_done.get();
    view! {
        <nav aria-label=t!("menu")>
            <SettingToggle
                label=t!("no-guessing")
                switch=Switch::NoGuessing
                is_on=move || state.is_on(Switch::NoGuessing)
            >
                <Icon drawing=icon::SHIELD />
            </SettingToggle>
            <button
                type="button"
                class:done=is_done
                aria-description=move || is_done().then(|| t!("daily-done"))
                on:click=state.sender(OpeningIntent::Daily)
            >
                <Icon drawing=Signal::derive(move || {
                    if is_done() { icon::CALENDAR_DONE } else { icon::CALENDAR }
                }) />
                {t!("daily")}
            </button>
            <Button label=t!("learn") icon=icon::BOOK intent=DialogIntent::Open(Dialog::Learn) />
            <Button label=t!("history") icon=icon::CHART intent=DialogIntent::OpenHistory />
            <Button label=t!("settings") icon=icon::SLIDERS intent=DialogIntent::Open(Dialog::Settings) />
        </nav>
    }
}
