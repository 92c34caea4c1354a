//! What surrounds the board: the levels, the counter and clock, the notice and Tap to flag.

use leptos::prelude::*;
use minesweeper::app::intent::{Dialog, Intent};
use minesweeper::app::model::Model;
use minesweeper::app::settings::Switch;
use minesweeper::game::State;
use minesweeper::grid::Level;

use super::page::Page;
use super::widgets::{Button, icon, setting_switch};

pub fn state_name(state: State) -> &'static str {
    match state {
        State::Ready => "ready",
        State::Playing => "playing",
        State::Won => "won",
        State::Lost => "lost",
    }
}

pub fn header(page: Page) -> AnyView {
    let choice = |label, intent, level: Option<Level>| {
        Button::new(page, label, intent).pressed(page.flag(move |model| model.board().setup.level() == level)).view()
    };
    let mut levels = Vec::from(Level::ALL.map(|level| choice(level.name(), Intent::Level(level), Some(level))));
    levels.push(choice("Custom", Intent::Open(Dialog::Custom), None));
    view! {
        <div class="masthead">
            <h1>{icon("mine")}"Minesweeper"</h1>
            <div class="levels" role="group" aria-label="Level">{levels}</div>
        </div>
    }
    .into_any()
}

fn figure(symbol: &str, label: &'static str, id: &'static str, value: Memo<String>) -> AnyView {
    view! {
        <p class="figure">{icon(symbol)}<span class="unseen">{label}</span><span id=id>{value}</span></p>
    }
    .into_any()
}

pub fn status(page: Page) -> AnyView {
    view! {
        <div class="status" data-mood=page.text(|model| state_name(model.game().state()).into())>
            {figure("flag", "Mines left ", "mines-left", page.text(|model| model.game().mines_left().to_string()))}
            {Button::new(page, "New game", Intent::NewGame).icon("face").view()}
            {figure("clock", "Seconds ", "clock", page.timed(Model::clock))}
        </div>
    }
    .into_any()
}

pub fn dock(page: Page) -> AnyView {
    view! {
        <div class="dock">
            <div class="dock-line">
                <p id="notice">{page.text(|model| model.notice().into())}</p>
                <div class="flag-mode">{setting_switch(page, "Tap to flag", Switch::TapToFlag)}{icon("flag")}</div>
            </div>
        </div>
    }
    .into_any()
}
