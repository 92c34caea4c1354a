//! Whose results a message will carry: the line that names them, and the tables that can be added.

use leptos::prelude::*;
use minesweeper::app::race::RaceIntent;
use minesweeper::app::sharing::{ShareKind, SharingIntent};
use minesweeper::app::text::{race, words};
use minesweeper::group::Nickname;
use minesweeper::t;

use super::fact::fact;
use super::standings::follow_ranking;
use crate::ui::components::controls::Button;
use crate::ui::components::translated::anew;
use crate::ui::state::State;

/// The line that names the others whom `intent` would send, with Send only mine.
#[component]
pub fn OthersSent(intent: SharingIntent) -> impl IntoView {
    let (state, ranking) = (State::expect(), follow_ranking());
    let (is_only_own, is_in_link) =
        (fact(state.later().race, |it| it.sends_only_own), fact(state.later().race, |it| it.is_in_link));
    let is_link = intent == SharingIntent::Copy(ShareKind::Link);
    let line = move || match (is_only_own.get(), race::few_names(ranking.read().others.iter())) {
        (true, _) => t!("sends-only-own"),
        (false, names) if is_link => t!("link-sends-others", names = names),
        (false, names) => t!("sends-others", names = names),
    };
    let choose = move |_| {
        let sends_others = is_only_own.get_untracked();
        state.dispatch(RaceIntent::SendOthers(sends_others));
        if !sends_others {
            state.dispatch(intent.clone());
        }
    };
    view! {
        <p
            class="others-sent"
            hidden=move || ranking.read().others.is_empty() || is_link && !is_in_link.get()
        >
            {line}
            " "
            <button type="button" class="link" data-once on:click=choose>
                {move || if is_only_own.get() { t!("send-everyone") } else { t!("send-only-mine") }}
            </button>
        </p>
    }
}

/// A button for each other table that the device knows, with all the names that it would add.
#[component]
pub fn TableOffers() -> impl IntoView {
    let ranking = follow_ranking();
    let offer = |(place, names): (usize, &Vec<Nickname>)| {
        let label = t!("add-table", names = words::all_of(names.iter().map(words::isolated)));
        view! { <Button label intent=RaceIntent::AddTable(place) attr:data-once="" /> }
    };
    view! {
        <div class="names" hidden=move || ranking.read().offers.is_empty()>
            {anew(move || ranking.read().offers.iter().enumerate().map(offer).collect_view().into_any())}
        </div>
    }
}
