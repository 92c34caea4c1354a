//! A race's dialogs.

use leptos::html::Input;
use leptos::prelude::*;
use minesweeper::app::layers::Tab;
use minesweeper::app::race::RaceIntent;
use minesweeper::app::sharing::{ShareKind, SharingIntent};
use minesweeper::app::text::{race, words};
use minesweeper::group::Nickname;
use minesweeper::t;

use super::sheet::Sheet;
use crate::ui::components::controls::Button;
use crate::ui::components::later::name::{NameChoices, NameField};
use crate::ui::components::later::race::{RaceCard, RaceLine};
use crate::ui::components::later::standings::follow_ranking;
use crate::ui::state::State;

/// Asks which name is the player's before a result is sent.
#[component]
pub fn AskName(is_copied: bool) -> impl IntoView {
    let (label, intent) = match is_copied {
        true => (t!("copy-result"), SharingIntent::Copy(ShareKind::Result)),
        false => (t!("share"), SharingIntent::Share),
    };
    let (ranking, then) = (follow_ranking(), intent.clone());
    let otherwise = move || {
        let ranking = ranking.read();
        ranking.is_unnamed().then(|| t!("name-otherwise", name = words::isolated(&ranking.spare_name())))
    };
    let answer = move || view! { <Button class="main" label=label.clone() intent=intent.clone() /> };
    view! {
        <Sheet title=t!("name-title") leave=t!("cancel") answer>
            <div class="choices">
                <NameChoices then />
                <NameField />
                <small id="dialog-warning">{otherwise}</small>
            </div>
        </Sheet>
    }
}

/// Asks which of the table's people the player is, and takes the message of one who is not in it.
#[component]
pub fn AskWhoPlayed() -> impl IntoView {
    let (state, ranking, field) = (State::expect(), follow_ranking(), NodeRef::<Input>::new());
    let names = move || {
        let ranking = ranking.read();
        let own = ranking.totals.iter().filter(|row| row.is_player).map(|row| &row.total.name);
        own.chain(&ranking.others).cloned().collect::<Vec<_>>()
    };
    // A player who gave no name knows only their result.
    let chip = move |name: Nickname| {
        let row = ranking.read_untracked().rows.iter().find(|row| row.name.is_same_person(&name)).cloned();
        let result = row.map(|row| race::score(row.score, state.game.read_untracked().board.setup));
        let text = name.to_string();
        view! {
            <button
                type="button"
                dir="auto"
                aria-label=text.clone()
                title=result
                on:click=state.sender(RaceIntent::PlayedAs(name))
            >
                {text.clone()}
            </button>
        }
    };
    let load = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        if let Some(field) = field.get_untracked() {
            state.dispatch(RaceIntent::PasteOwn(field.value()));
        }
    };
    view! {
        <Sheet title=t!("played-already") leave=t!("close")>
            <div class="choices">
                <p>{t!("played-choose")}</p>
                <div class="names" role="group" aria-label=t!("names-in-group")>
                    <For each=names key=Nickname::to_string children=chip />
                </div>
                <small>{t!("played-paste")}</small>
                <form class="code-field" on:submit=load>
                    <input
                        node_ref=field
                        aria-label=t!("own-message")
                        autocomplete="off"
                        spellcheck="false"
                    />
                    <button>{t!("load")}</button>
                </form>
            </div>
        </Sheet>
    }
}

/// The tables, under the verdict where the player has a place in them.
#[component]
pub fn Standings(first: Tab) -> impl IntoView {
    let ranking = follow_ranking();
    let place = move || race::place_and_margin(&ranking.read()).map(|(place, _)| place);
    view! {
        <Sheet title=Signal::derive(move || place().unwrap_or_else(|| t!("standings"))) leave=t!("close")>
            <Show when=move || ranking.read().player().is_some()>
                <RaceLine id="dialog-warning" />
            </Show>
            <RaceCard first />
        </Sheet>
    }
}
