//! The list of lessons.

use leptos::prelude::*;
use minesweeper::app::course::{CompletedLessons, Topic};
use minesweeper::app::layers::LessonIntent;
use minesweeper::app::text::lessons;
use minesweeper::t;
use minesweeper::tutor::Pattern;

use super::sheet::Sheet;
use crate::ui::state::State;

/// The dialog, with a button for each lesson.
#[component]
pub fn Learn(completed: CompletedLessons, costs_best_time: bool) -> impl IntoView {
    view! {
        <Sheet title=t!("learn") leave=t!("close")>
            <div class="lessons">
                <Choice completed topic=Topic::Basics about=t!("lesson-basics-about") />
                <h3>{t!("lesson-patterns")}</h3>
                {Pattern::ALL
                    .into_iter()
                    .map(|pattern| view! { <Choice completed topic=Topic::Pattern(pattern) /> })
                    .collect_view()}
                <Choice completed topic=Topic::Mistakes about=t!("lesson-mistakes-about") />
                <small id="dialog-warning">{costs_best_time.then(|| t!("learn-pauses-game"))}</small>
            </div>
        </Sheet>
    }
}

/// The button of one lesson. Its name is the title alone.
#[component]
fn Choice(
    completed: CompletedLessons,
    topic: Topic,
    #[prop(optional)] about: Option<String>,
) -> impl IntoView {
    let (state, title) = (State::expect(), lessons::title(topic));
    let is_done = completed.is_done(topic);
    view! {
        <button
            type="button"
            class:done=is_done
            aria-label=title
            aria-description=is_done.then(|| t!("learn-done")).or(about.clone())
            data-does=about
            on:click=state.sender(LessonIntent::Start(topic))
        >
            {lessons::title(topic)}
        </button>
    }
}
