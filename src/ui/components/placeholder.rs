//! What stands on the first screen for the later part.

use leptos::prelude::*;
use minesweeper::app::model::LaterStatus;
use minesweeper::t;

use crate::ui::panel::Panel;
use crate::ui::state::State;

/// A panel of the later part, or nothing until that part has come.
#[component]
pub fn Later(panel: Panel) -> impl IntoView {
    let draw_panel = State::expect().draw_panel;
    move || draw_panel.get().map(|draw| untrack(|| draw(panel)))
}

/// The line that says that the later part has not loaded.
#[component]
pub fn LaterFailure() -> impl IntoView {
    let later = State::expect().later;
    view! {
        <Show when=move || later.get() == LaterStatus::Failing>
            <p id="later-failure">{t!("later-failed")}</p>
        </Show>
    }
}
