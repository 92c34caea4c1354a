//! The title, the levels and the menu.

use leptos::prelude::*;
use minesweeper::app::dialogs::Dialog;
use minesweeper::app::intent::Intent;
use minesweeper::app::journal::Category;
use minesweeper::app::settings::Switch;
use minesweeper::app::text::words;
use minesweeper::grid::Level;
use minesweeper::t;

use super::controls::{Button, SettingToggle};
use super::icon::{self, Icon, Picture};
use crate::ui::state::State;
use crate::ui::views::Stage;

#[component]
pub fn Header() -> impl IntoView {
    view! {
        <header>
            <div class="masthead">
                <h1><Picture name="mine" /><span>{t!("title")}</span></h1>
                <Levels />
            </div>
            <Menu />
        </header>
    }
}

#[component]
fn Levels() -> impl IntoView {
    let state = State::expect();
    let on_show = move || {
        Some(state.game.get())
            .filter(|game| game.stage != Stage::Learning)
            .map(|game| game.board.setup.level())
    };
    let choice = move |level: Option<Level>| {
        let (label, intent) = match level {
            Some(level) => (words::level(level), Intent::Deal(level.setup())),
            None => (t!("custom"), Intent::Open(Dialog::Custom)),
        };
        view! {
            <button type="button" aria-pressed=move || (on_show() == Some(level)).to_string() on:click=state.sender(intent)>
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
    let is_done = move || state.dailies.read().is_today_done();
    let open_history = move |_| {
        state.dispatch(Intent::Open(Dialog::History(Category::of(state.game.get_untracked().board))));
    };
    view! {
        <nav aria-label=t!("menu")>
            <SettingToggle label=t!("no-guessing") switch=Switch::NoGuessing>
                <Icon drawing=icon::SHIELD />
            </SettingToggle>
            <button
                type="button"
                class:done=is_done
                aria-description=move || is_done().then(|| t!("daily-done"))
                on:click=state.sender(Intent::Daily)
            >
                <Icon drawing=Signal::derive(move || if is_done() { icon::CALENDAR_DONE } else { icon::CALENDAR }) />
                {t!("daily")}
            </button>
            <Button label=t!("learn") icon=icon::BOOK intent=Intent::Open(Dialog::Learn) />
            <button type="button" on:click=open_history>
                <Icon drawing=icon::CHART />
                {t!("history")}
            </button>
            <Button label=t!("settings") icon=icon::SLIDERS intent=Intent::Open(Dialog::Settings) />
        </nav>
    }
}
