//! The four quiet controls: in a row under the board on a wide screen, and under More elsewhere.

use leptos::prelude::*;
use minesweeper::app::model::Intent;
use minesweeper::app::opening::OpeningIntent;
use minesweeper::app::play::PlayIntent;
use minesweeper::app::sharing::{ShareKind, SharingIntent};
use minesweeper::app::text::Offer;
use minesweeper::app::view::Mode;
use minesweeper::t;

use super::controls::Button;
use super::icon;
use crate::ui::state::State;

/// The row of four under the board, on a wide screen.
#[component]
pub fn QuietTools() -> impl IntoView {
    let state = State::expect();
    view! {
        <Show when=move || state.is_wide()>
            // These are of the game, which a lesson covers, and which may not have come.
            <div
                class="quiet"
                hidden=move || matches!(state.game.read().mode, Mode::Learning | Mode::Waiting)
            >
                <Clear />
                <Sample />
                <LastGame />
                <CopyLink />
            </div>
        </Show>
    }
}

/// The Clear button.
#[component]
pub fn Clear() -> impl IntoView {
    view! { <Tool label=t!("clear") does=t!("clear-does") intent=PlayIntent::Clear /> }
}

/// The Sample button.
#[component]
pub fn Sample() -> impl IntoView {
    view! { <Tool label=t!("sample") does=t!("sample-does") intent=PlayIntent::Sample /> }
}

/// The Last game button, disabled while no game is kept.
#[component]
pub fn LastGame() -> impl IntoView {
    let state = State::expect();
    view! {
        <Tool
            label=t!("last-game")
            does=t!("last-game-does")
            intent=PlayIntent::LastGame
            is_disabled=Signal::derive(move || state.last_game.read().is_none())
            {..}
            class:offered=move || state.notice.read().offer == Some(Offer::LastGame)
        />
    }
}

/// The Race a friend button.
#[component]
pub fn RaceAFriend() -> impl IntoView {
    view! {
        <Button
            class="race-a-friend"
            label=t!("race-a-friend")
            icon=icon::RACE
            intent=OpeningIntent::RaceAFriend
            attr:data-once=""
        />
    }
}

/// The Copy link button.
#[component]
pub fn CopyLink() -> impl IntoView {
    view! {
        <Button
            label=t!("copy-link")
            icon=icon::COPY
            intent=SharingIntent::Copy(ShareKind::Link)
            attr:data-once=""
        />
    }
}

/// A rare control, which says what it does.
#[component]
pub fn Tool(
    label: String,
    does: String,
    #[prop(into)] intent: Intent,
    #[prop(optional, into)] is_disabled: Signal<bool>,
) -> impl IntoView {
    // What it does is no part of its name.
    let name = label.clone();
    view! {
        <button
            type="button"
            data-once
            aria-label=name
            title=does
            disabled=move || is_disabled.get()
            on:click=State::expect().sender(intent)
        >
            {label}
        </button>
    }
}
