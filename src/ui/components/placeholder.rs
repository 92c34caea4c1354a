//! What stands on the first screen for the later part.

use leptos::prelude::*;
use minesweeper::app::model::LaterStatus;
use minesweeper::app::view::Mode;
use minesweeper::t;

use crate::ui::panel::Panel;
use crate::ui::state::State;

/// A panel of the later part, or the fallback until that part has come.
#[component]
pub fn Later(panel: Panel, #[prop(optional, into)] fallback: ViewFn) -> impl IntoView {
    let state = State::expect();
    let has_come = Memo::new(move |_| state.later_status.get() == LaterStatus::Here);
    move || match has_come.get().then(|| state.draw_panel()).flatten() {
        Some(draw) => untrack(|| draw(panel)),
        None => fallback.run(),
    }
}

/// The line that says that the later part has not loaded.
#[component]
pub fn LaterFailure() -> impl IntoView {
    let state = State::expect();
    view! {
        <Show when=move || {
            state.later_status.get() == LaterStatus::Failing && state.game.read().mode != Mode::Waiting
        }>
            <p id="later-failure">{t!("later-failed")}</p>
        </Show>
    }
}
