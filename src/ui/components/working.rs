//! The sign that the page is at work.

use leptos::prelude::*;
use minesweeper::t;

use crate::ui::state::State;

/// Shown while a large board is drawn or a language is fetched. A reader hears the outcome in its place.
#[component]
pub fn Working() -> impl IntoView {
    let state = State::expect();
    let is_working = move || state.is_drawing.get() || state.is_fetching_language.get();
    view! {
        <p class="working" aria-hidden="true" hidden=move || !is_working()>
            {move || state.language.with(|_| t!("working"))}
        </p>
    }
}
