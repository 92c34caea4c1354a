//! The list of lessons.

use leptos::prelude::*;
use minesweeper::app::intent::Intent;
use minesweeper::app::learn::{Pattern, Topic};
use minesweeper::app::text::lessons;
use minesweeper::t;

use super::Sheet;
use crate::ui::state::State;

#[component]
pub fn Learn() -> impl IntoView {
    let is_at_stake = State::expect().read(|model| {
        let game = model.play().game();
        game.clock().is_running() && game.has_best_time_at_stake()
    });
    view! {
        <Sheet title=t!("learn") leave=t!("close")>
            <div class="lessons">
                <Choice topic=Topic::Basics about=t!("lesson-basics-about") />
                <h3>{t!("lesson-patterns")}</h3>
                {Pattern::ALL.into_iter().map(|pattern| view! { <Choice topic=Topic::Pattern(pattern) /> }).collect_view()}
                <Choice topic=Topic::Mistakes about=t!("lesson-mistakes-about") />
                <small id="dialog-warning">{is_at_stake.then(|| t!("learn-pauses-game"))}</small>
            </div>
        </Sheet>
    }
}

/// What is drawn in the button beside its title is no part of its name.
#[component]
fn Choice(topic: Topic, #[prop(optional)] about: Option<String>) -> impl IntoView {
    let (state, title) = (State::expect(), lessons::title(topic));
    let is_done = state.settings.read_untracked().lessons().is_done(topic);
    view! {
        <button
            type="button"
            class:done=is_done
            aria-label=title
            aria-description=is_done.then(|| t!("learn-done")).or(about.clone())
            data-does=about
            on:click=state.sender(Intent::Learn(topic))
        >
            {lessons::title(topic)}
        </button>
    }
}
