//! The message beside the board, as far as the first part of the page has any.

use leptos::prelude::*;
use minesweeper::app::coach::HintOffer;
use minesweeper::app::text::Offer;
use minesweeper::t;

use crate::ui::state::State;

/// The latest message and its offer, until the later part brings the whole notice.
#[component]
pub fn PlainNotice() -> impl IntoView {
    let state = State::expect();
    let has_no_text = move || state.notice.read().board.is_empty();
    view! {
        <div class="message" hidden=move || has_no_text() && state.offer().is_none()>
            <p id="notice" hidden=has_no_text>
                {move || state.notice.read().board.clone()}
            </p>
            <OfferButton />
        </div>
    }
}

/// The button for the next step that a message offers, or a line that points to Last game's own button.
#[component]
pub fn OfferButton() -> impl IntoView {
    let state = State::expect();
    let accept = move |_| _ = untrack(|| state.offer()).map(|offer| state.dispatch(offer.intent()));
    view! {
        <p class="kept" hidden=move || state.offer() == state.notice.read().offer>
            {t!("last-game-kept")}
        </p>
        <Show when=move || state.offer().is_some()>
            <button
                type="button"
                class:main=move || state.offer() == Some(Offer::Hint(HintOffer::Move))
                data-once
                on:click=accept
            >
                {move || state.offer().map(Offer::label).unwrap_or_default()}
            </button>
        </Show>
    }
}
