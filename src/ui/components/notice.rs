//! The message beside the board, with the next step that it offers and the lesson of its pattern.

use leptos::html::{Div, Section};
use leptos::prelude::*;
use minesweeper::app::model::Intent;
use minesweeper::app::overlay::lesson::Prompt;
use minesweeper::app::text::explanation::{self, pieces};
use minesweeper::t;
use minesweeper::tutor::Badge;

use super::cell::badge_name;
use super::icon::Picture;
use crate::ui::browser::dom;
use crate::ui::state::State;

#[component]
pub fn Notice(scroller: NodeRef<Section>) -> impl IntoView {
    let state = State::expect();
    let text = Memo::new(move |_| state.notice.read().board.clone());
    let offer = move || state.notice.read().offer;
    let lesson = move || {
        state.pattern.get().map(|pattern| t!("pattern-lesson", pattern = explanation::pattern(pattern)))
    };
    let message = NodeRef::<Div>::new();
    // The result card comes first, so a message about a finished game may lie below the fold.
    Effect::new(move |task_before: Option<Option<Prompt>>| {
        let task = state.lesson.get().map(|lesson| lesson.prompt);
        let (scroller, message) = scroller.get().zip(message.get())?;
        // A lesson's new task matters more than the message under it.
        if text.read().is_empty() || task.is_some() && task != task_before.flatten() {
            scroller.set_scroll_top(0)
        } else {
            dom::scroll_within(&scroller, &message, 0.0)
        }
        task
    });
    let accept = move |_| _ = untrack(offer).map(|offer| state.dispatch(offer.intent()));
    view! {
        <div
            class="message"
            node_ref=message
            hidden=move || text.read().is_empty() && offer().is_none() && state.pattern.read().is_none()
        >
            <p id="notice" hidden=move || text.read().is_empty()>
                {move || view! { <MarkedText text=text.get() /> }.into_any()}
            </p>
            <Show when=move || offer().is_some()>
                <button type="button" data-once on:click=accept>
                    {move || offer().map(|offer| offer.label())}
                </button>
            </Show>
            <button
                type="button"
                data-once
                hidden=move || state.pattern.read().is_none()
                on:click=state.sender(Intent::LearnPattern)
            >
                {lesson}
            </button>
        </div>
    }
}

/// A text that refers to cells by the marks that they have on the board.
#[component]
pub fn MarkedText(text: String) -> impl IntoView {
    let piece = |(words, badge): (&str, Option<Badge>)| {
        (words.to_owned(), badge.map(|badge| view! { <Mark badge /> }))
    };
    pieces(&text).map(piece).collect_view()
}

#[component]
fn Mark(badge: Badge) -> impl IntoView {
    let name = match badge {
        Badge::Clue(letter) => return view! { <b class="letter">{letter.to_string()}</b> }.into_any(),
        Badge::Safe => t!("mark-safe"),
        Badge::Mine => t!("mark-mine"),
        Badge::Guess | Badge::Step => t!("mark-guess"),
        Badge::WrongFlag => t!("mark-wrong-flag"),
    };
    view! {
        <span class="mark" role="img" aria-label=name data-mark=badge_name(badge)>
            <Picture name=badge_name(badge) />
        </span>
    }
    .into_any()
}
