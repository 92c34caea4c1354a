//! What the later part adds to the notice: the marks in a reason, its buttons, and what came of copying.

use leptos::html;
use leptos::prelude::*;
use minesweeper::app::coach::HintRequest;
use minesweeper::app::model::Intent;
use minesweeper::app::text::notice::{self, pieces};
use minesweeper::t;
use minesweeper::tutor::Badge;

use crate::ui::components::cell::badge_name;
use crate::ui::components::notice::OfferButton;
use crate::ui::effect::effect;
use crate::ui::state::State;

/// The latest message, with the buttons that it offers.
#[component]
pub fn Notice() -> impl IntoView {
    let state = State::expect();
    let (next_step, pattern) = (state.later().next_step, state.later().pattern);
    let text = Memo::new(move |_| state.notice.read().board.clone());
    let tools = Memo::new(move |_| state.notice.read().tools.clone());
    let has_previous_step = state.later().has_previous_step;
    let is_stepping = move || next_step.get().is_some_and(|place| place > 0);
    // A result and an answered lesson have a yellow button of their own.
    let leads_on = move || {
        let is_answered = state.later().lesson.read().as_ref().map(|lesson| lesson.prompt.is_answered());
        is_stepping() && !is_answered.unwrap_or_else(|| !state.later().verdict.read().is_empty())
    };
    let lesson =
        move || pattern.get().map(|pattern| t!("pattern-lesson", pattern = notice::pattern(pattern)));
    let is_empty = move || {
        text.read().is_empty()
            && state.offer().is_none()
            && pattern.read().is_none()
            && next_step.read().is_none()
    };
    view! {
        <div class="message" hidden=is_empty>
            <p id="notice" hidden=move || text.read().is_empty()>
                {move || view! { <MarkedText text=text.get() /> }.into_any()}
            </p>
            <button
                type="button"
                hidden=move || !has_previous_step.get()
                on:click=state.sender(Intent::Hint(HintRequest::PreviousStep))
            >
                {t!("offer-previous-step")}
            </button>
            <Show when=move || next_step.read().is_some() fallback=OfferButton>
                <button
                    type="button"
                    class:main=leads_on
                    on:click=state.sender(Intent::Hint(HintRequest::Mines))
                >
                    {move || next_step.get().map(notice::step_label)}
                </button>
            </Show>
            <button
                type="button"
                data-once
                hidden=move || pattern.read().is_none() || is_stepping() || has_previous_step.get()
                on:click=state.sender(Intent::LearnPattern)
            >
                {lesson}
            </button>
        </div>
        <p id="tools-notice" hidden=move || tools.read().is_empty()>
            {move || tools.get()}
        </p>
        <Show when=move || state.notice.read().uncopied.is_some()>
            <TextToCopy />
        </Show>
    }
}

/// The text that the clipboard refused, selected in a field.
#[component]
fn TextToCopy() -> impl IntoView {
    let (state, field) = (State::expect(), NodeRef::<html::Textarea>::new());
    let text = Memo::new(move |_| state.notice.read().uncopied.clone().unwrap_or_default());
    effect(move || {
        if let Some(field) = field.get() {
            field.set_value(&text.read());
            _ = field.focus();
            field.select();
        }
    });
    view! { <textarea node_ref=field readonly aria-label=t!("text-to-copy") /> }
}

/// A text that refers to cells by the marks that they have on the board.
#[component]
pub fn MarkedText(text: String) -> impl IntoView {
    let piece = |(words, badge): (&str, Option<Badge>)| {
        (words.to_owned(), badge.map(|badge| view! { <Mark badge /> }))
    };
    pieces(&text).map(piece).collect_view()
}

/// A small copy of a mark on the board, inside a sentence.
#[component]
fn Mark(badge: Badge) -> impl IntoView {
    let name = match badge {
        Badge::Clue(letter) => return view! { <b class="letter">{letter.to_string()}</b> }.into_any(),
        Badge::Safe => t!("mark-safe"),
        Badge::Mine => t!("mark-mine"),
        Badge::Guess | Badge::Step => t!("mark-guess"),
        Badge::Shared => t!("mark-shared"),
        Badge::IfMine => t!("mark-if-mine"),
        Badge::IfSafe => t!("mark-if-safe"),
        Badge::WrongFlag => t!("mark-wrong-flag"),
    };
    view! { <span class="mark" role="img" aria-label=name data-mark=badge_name(badge) /> }.into_any()
}
