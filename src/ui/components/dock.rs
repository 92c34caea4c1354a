//! What lies beside or below the board: the actions that the game calls for, and its messages.

use leptos::prelude::*;
use minesweeper::app::coach::HintRequest;
use minesweeper::app::model::Intent;
use minesweeper::app::view::Mode;
use minesweeper::t;

use super::controls::Button;
use super::icon;
use super::notice::Notice;
use super::placeholder::{Later, LaterFailure};
use super::result::{ResultActions, ResultCard};
use super::switches::{FitToggle, FlagMode};
use crate::ui::panel::Panel;
use crate::ui::state::State;

#[component]
pub fn Dock() -> impl IntoView {
    let state = State::expect();
    let mode = move || state.game.read().mode;
    let news = NodeRef::new();
    view! {
        <div class="dock">
            <LaterFailure />
            <Later panel=Panel::StorageWarning />
            <Show when=move || matches!(mode(), Mode::Playing | Mode::Paused)>
                <PlayActions />
            </Show>
            <Later panel=Panel::ReviewControls />
            // On a phone a long message scrolls here, and so the keyboard must be able to reach it.
            <section class="news" node_ref=news tabindex="0" aria-label=t!("messages")>
                <Show when=move || mode() == Mode::Over>
                    <ResultCard />
                </Show>
                <Later panel=Panel::OverlayText />
                <Notice scroller=news />
                <Later panel=Panel::Race />
            </section>
            <Show when=move || mode() == Mode::Over>
                <ResultActions />
            </Show>
            <Later panel=Panel::LessonActions />
        </div>
    }
}

#[component]
fn PlayActions() -> impl IntoView {
    let game = State::expect().game;
    view! {
        <div class="actions play-actions">
            <FlagMode />
            <Button
                label=t!("hint")
                icon=icon::HINT
                intent=Intent::Hint(HintRequest::Button)
                is_disabled=Signal::derive(move || game.read().mode == Mode::Paused)
            />
            <Button
                label=t!("pause")
                icon=icon::PAUSE
                intent=Intent::TogglePause
                is_disabled=Signal::derive(move || game.read().running_clock.is_none())
            />
            <FitToggle />
        </div>
    }
}
