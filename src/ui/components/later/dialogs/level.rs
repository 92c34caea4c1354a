//! Level: all that decides the next board, on a narrow screen.

use leptos::prelude::*;
use minesweeper::app::custom;
use minesweeper::app::dialogs::{Dialog, DialogIntent};
use minesweeper::app::journal::Category;
use minesweeper::app::model::Intent;
use minesweeper::app::play::PlayIntent;
use minesweeper::app::text::words;
use minesweeper::grid::Level;
use minesweeper::t;

use super::sheet::Sheet;
use crate::ui::components::switches::NoGuessing;
use crate::ui::state::State;

#[component]
pub fn Levels() -> impl IntoView {
    let state = State::expect();
    let (current, kind) =
        (state.game.read_untracked().board.setup.level(), state.settings.read_untracked().kind());
    let choice = move |level: Option<Level>, name: String, about: String, intent: Intent| {
        let label = name.clone();
        view! {
            <button
                type="button"
                aria-label=label
                title=about
                aria-pressed=(level == current).to_string()
                on:click=state.sender(intent)
            >
                {name}
            </button>
        }
    };
    let level = move |level: Level| {
        let setup = level.setup();
        let size = t!("level-size", width = setup.size().width(), height = setup.size().height());
        let about = match state.best_times.read_untracked().get(Category { setup, kind }) {
            Some(best) => t!("level-best", size = size, time = words::seconds(best)),
            None => size,
        };
        choice(Some(level), words::level(level), about, PlayIntent::Deal(setup).into())
    };
    let largest = t!("level-size", width = custom::LONGEST_SIDE, height = custom::LONGEST_SIDE);
    view! {
        <Sheet title=t!("level") leave=t!("close")>
            <div class="tiles">
                {Level::ALL.map(level).collect_view()}
                {choice(
                    None,
                    t!("custom"),
                    t!("level-up-to", size = largest),
                    DialogIntent::Open(Dialog::Custom).into(),
                )}
            </div>
            <div class="group">
                <NoGuessing {..} aria-describedby="no-guessing-about" />
                <small id="no-guessing-about">{t!("no-guessing-about")}</small>
            </div>
        </Sheet>
    }
}
