//! The title, the levels and the menu.

use leptos::prelude::*;
use minesweeper::app::layers::{Dialog, LayerIntent};
use minesweeper::app::model::Intent;
use minesweeper::app::opening::OpeningIntent;
use minesweeper::app::play::PlayIntent;
use minesweeper::app::settings::Switch;
use minesweeper::app::text::words;
use minesweeper::app::view::Mode;
use minesweeper::daily::Day;
use minesweeper::deal::Kind;
use minesweeper::grid::Level;
use minesweeper::t;

use super::board::SkipToBoard;
use super::controls::Button;
use super::icon::{self, Icon, Picture};
use super::switches::NoGuessing;
use super::tools::RaceAFriend;
use crate::ui::state::State;

/// The bar along the top of the page.
#[component]
pub fn Header() -> impl IntoView {
    let state = State::expect();
    view! {
        <header>
            <h1 class:dated=move || daily(state).is_some()>
                <Picture name="mine" />
                <span>{move || daily(state).filter(|_| state.is_wide()).unwrap_or_else(|| t!("title"))}</span>
            </h1>
            // Orca starts on the page's first thing without naming it, and is silent at a Tab to where it already is.
            <SkipToBoard />
            <Show when=move || state.is_wide() fallback=LevelButton>
                <Levels />
                <NoGuessing />
                <Show when=move || state.is_on(Switch::NoGuessing)>
                    <GradeButton />
                </Show>
            </Show>
            <Menu />
        </header>
    }
}

/// The name and date of the Daily on show, if it is one.
fn daily(state: State) -> Option<String> {
    let game = state.game.read();
    Day::of(game.board).filter(|_| game.mode != Mode::Learning).map(words::daily_in_short)
}

/// The name of the board on show, which opens the Level dialog.
#[component]
fn LevelButton() -> impl IntoView {
    let state = State::expect();
    let category = move || state.game.read().category;
    let is_no_guess = move || category().kind == Kind::NoGuess && daily(state).is_none();
    let level = move || {
        daily(state).unwrap_or_else(|| category().setup.level().map_or_else(|| t!("custom"), words::level))
    };
    let name = move || {
        let named = match category().grade {
            grade @ Some(_) => t!("graded-board", level = level(), grade = words::grade(grade)),
            None if is_no_guess() => t!("no-guess-board", level = level()),
            None => level(),
        };
        t!("list", list = t!("level"), item = named)
    };
    view! {
        <button
            type="button"
            class="level"
            aria-label=name
            aria-haspopup="dialog"
            on:click=state.sender(LayerIntent::Open(Dialog::Level))
        >
            <Show when=is_no_guess>
                <Icon drawing=icon::SHIELD />
            </Show>
            <span>
                {level} <small>{move || category().grade.map(|grade| words::grade(Some(grade)))}</small>
            </span>
            <Icon drawing=icon::OPENS />
        </button>
    }
}

/// The chosen grade, which opens the Level dialog on a wide screen.
#[component]
fn GradeButton() -> impl IntoView {
    let state = State::expect();
    let grade = move || words::grade(state.settings.read().grade());
    view! {
        <button
            type="button"
            class="level"
            aria-label=move || t!("list", list = t!("level"), item = grade())
            aria-haspopup="dialog"
            on:click=state.sender(LayerIntent::Open(Dialog::Level))
        >
            {grade}
            <Icon drawing=icon::OPENS />
        </button>
    }
}

/// A button for each level, on a wide screen.
#[component]
fn Levels() -> impl IntoView {
    let state = State::expect();
    let displayed =
        move || state.game.with(|game| (game.mode != Mode::Learning).then(|| game.board.setup.level()));
    let choice = move |level: Option<Level>| {
        let (label, intent): (String, Intent) = match level {
            Some(level) => (words::level(level), PlayIntent::Deal(level.setup()).into()),
            None => (t!("custom"), LayerIntent::Open(Dialog::Custom).into()),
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

/// Daily and More, with Race a friend and Learn where there is room.
#[component]
fn Menu() -> impl IntoView {
    let state = State::expect();
    let is_done = move || state.is_daily_done.get();
    view! {
        <nav aria-label=t!("menu")>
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
            <Show when=move || state.is_wide()>
                <RaceAFriend />
                <Button label=t!("learn") icon=icon::BOOK intent=LayerIntent::Open(Dialog::Learn) />
            </Show>
            <Button
                label=t!("more")
                icon=icon::MENU
                intent=LayerIntent::Open(Dialog::More)
                {..}
                aria-haspopup="dialog"
            />
        </nav>
    }
}
