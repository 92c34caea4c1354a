//! The messages beside the board, with the next step that they offer and the lesson of their pattern.

use leptos::html;
use leptos::prelude::*;
use minesweeper::app::coach::HintRequest;
use minesweeper::app::model::Intent;
use minesweeper::app::text::Offer;
use minesweeper::app::text::notice::{self, pieces};
use minesweeper::t;
use minesweeper::tutor::Badge;

use super::cell::badge_name;
use super::icon::Picture;
use crate::ui::state::State;

/// The latest message, with the buttons that it offers.
#[component]
pub fn Notice() -> impl IntoView {
    let state = State::expect();
    let text = Memo::new(move |_| state.notice.read().board.clone());
    let tools = Memo::new(move |_| state.notice.read().tools.clone());
    // A name leads to one button. Last game has its own on a wide screen, and in the menu.
    let points_to_last_game = move || {
        state.notice.read().offer == Some(Offer::LastGame)
            && (state.is_wide() || state.dialog.read().is_some())
    };
    let offer = move || {
        state.notice.read().offer.filter(|_| !points_to_last_game() && state.next_step.read().is_none())
    };
    let is_stepping = move || state.next_step.get().is_some_and(|place| place > 0);
    let lesson =
        move || state.pattern.get().map(|pattern| t!("pattern-lesson", pattern = notice::pattern(pattern)));
    let accept = move |_| _ = untrack(offer).map(|offer| state.dispatch(offer.intent()));
    view! {
        <div
            class="message"
            hidden=move || {
                text.read().is_empty() && offer().is_none() && state.pattern.read().is_none()
                    && state.next_step.read().is_none()
            }
        >
            <p id="notice" hidden=move || text.read().is_empty()>
                {move || view! { <MarkedText text=text.get() /> }.into_any()}
            </p>
            <p class="kept" hidden=move || !points_to_last_game()>
                {t!("last-game-kept")}
            </p>
            <Show when=move || state.next_step.read().is_some()>
                <button type="button" on:click=state.sender(Intent::Hint(HintRequest::Mines))>
                    {move || state.next_step.get().map(notice::step_label)}
                </button>
            </Show>
            <Show when=move || offer().is_some()>
                <button type="button" data-once on:click=accept>
                    {move || offer().map(|offer| offer.label())}
                </button>
            </Show>
            <button
                type="button"
                data-once
                hidden=move || state.pattern.read().is_none() || is_stepping()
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
    Effect::new(move || {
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
    view! {
        <span class="mark" role="img" aria-label=name data-mark=badge_name(badge)>
            <Picture name=badge_name(badge) />
        </span>
    }
    .into_any()
}
