//! What need not be on a phone's first screen: figures, the quiet controls and the code.

use leptos::html;
use leptos::prelude::*;
use minesweeper::app::journal::Category;
use minesweeper::app::model::Intent;
use minesweeper::app::opening::{OpeningIntent, Source};
use minesweeper::app::play::PlayIntent;
use minesweeper::app::sharing::{ShareKind, SharingIntent};
use minesweeper::app::text::words;
use minesweeper::app::view::Mode;
use minesweeper::t;

use super::files::OpenFile;
use super::placeholder::Later;
use crate::ui::browser::dom;
use crate::ui::panel::Panel;
use crate::ui::state::State;

#[component]
pub fn Extras() -> impl IntoView {
    let state = State::expect();
    view! {
        <section class="extras" aria-label=t!("more-controls")>
            <Later panel=Panel::RaceExtras />
            // These are of the game, which a lesson covers.
            <div class="of-game" hidden=move || state.game.read().mode == Mode::Learning>
                <Later panel=Panel::GameExtras />
                <Tools />
            </div>
        </section>
    }
}

#[component]
fn Tools() -> impl IntoView {
    let state = State::expect();
    view! {
        <div class="tools">
            <div class="quiet">
                <Tool
                    label=t!("copy-link")
                    does=t!("copy-link-does")
                    intent=SharingIntent::Copy(ShareKind::Link)
                />
                // After a game this is on the result card.
                <Show when=move || state.game.read().mode != Mode::Over>
                    <Tool
                        label=t!("copy-result")
                        does=t!("copy-result-does")
                        intent=SharingIntent::Copy(ShareKind::Result)
                    />
                </Show>
                <Tool label=t!("clear") does=t!("clear-does") intent=PlayIntent::Clear />
                <Tool
                    label=t!("last-game")
                    does=t!("last-game-does")
                    intent=PlayIntent::LastGame
                    is_disabled=Signal::derive(move || state.last_game.read().is_none())
                />
                <Tool label=t!("sample") does=t!("sample-does") intent=PlayIntent::Sample />
                <OpenFile />
                <Tool
                    label=t!("save-board")
                    does=t!("save-board-does")
                    intent=SharingIntent::SaveBoard
                    is_disabled=Signal::derive(move || !state.game.read().has_mines)
                />
            </div>
            <CodeField />
            <ToolsNotice />
            <Show when=move || state.notice.read().uncopied.is_some()>
                <TextToCopy />
            </Show>
            <Facts />
        </div>
    }
}

/// A rare control, which says what it does.
#[component]
fn Tool(
    label: String,
    does: String,
    #[prop(into)] intent: Intent,
    #[prop(optional, into)] is_disabled: Signal<bool>,
) -> impl IntoView {
    // What it does is drawn inside the button, and is no part of its name.
    let name = label.clone();
    view! {
        <button
            type="button"
            data-once
            aria-label=name
            aria-description=does.clone()
            data-does=does
            disabled=move || is_disabled.get()
            on:click=State::expect().sender(intent)
        >
            {label}
        </button>
    }
}

#[component]
fn CodeField() -> impl IntoView {
    let (state, field) = (State::expect(), NodeRef::<html::Input>::new());
    let load = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        if let Some(field) = field.get_untracked() {
            state.dispatch(OpeningIntent::Link(field.value(), Source::CodeField));
            field.select();
        }
    };
    view! {
        <form class="code-field" on:submit=load>
            <input
                node_ref=field
                aria-label=t!("code-field")
                placeholder=t!("code-field-placeholder")
                autocomplete="off"
                spellcheck="false"
            />
            <button>{t!("load")}</button>
        </form>
    }
}

#[component]
fn ToolsNotice() -> impl IntoView {
    let (state, line) = (State::expect(), NodeRef::<html::P>::new());
    let text = Memo::new(move |_| state.notice.read().tools.clone());
    Effect::new(move || {
        if let Some(line) = line.get().filter(|_| !text.read().is_empty()) {
            leptos::task::spawn_local(async move { dom::scroll_page_to(&line) });
        }
    });
    view! {
        <p id="tools-notice" node_ref=line hidden=move || text.read().is_empty()>
            {move || text.get()}
        </p>
    }
}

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

#[component]
fn Facts() -> impl IntoView {
    let state = State::expect();
    let board = move || state.game.read().board;
    let code = move || state.game.read().code.clone();
    let best_time = move || {
        state.best_times.read().get(Category::of(board())).map_or_else(|| t!("no-best-time"), words::seconds)
    };
    view! {
        <p class="facts">
            <span id="board-name">{move || words::capitalised(&words::board(board()))}</span>
            <span>{t!("best-time")}" "<b id="best-time">{best_time}</b></span>
            <span>{t!("code")}" "<code id="code">{code}</code></span>
        </p>
    }
}
