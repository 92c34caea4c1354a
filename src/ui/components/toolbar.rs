//! The bar above the board: the mine counter, New game and the clock.

use leptos::prelude::*;
use minesweeper::app::intent::Intent;
use minesweeper::app::settings::Switch;
use minesweeper::app::text::words;
use minesweeper::{game, t};

use super::icon::{self, Icon, Picture};
use crate::ui::browser::world;
use crate::ui::state::{State, set_if_changed};

/// The clock's face has three digits. The measured time goes on.
const LONGEST_SHOWN: u32 = 999_999;

#[component]
pub fn Toolbar() -> impl IntoView {
    let state = State::expect();
    let face = Signal::derive(move || match state.game.read().state {
        game::State::Ready | game::State::Playing => icon::CALM_FACE,
        game::State::Won => icon::GLAD_FACE,
        game::State::Lost => icon::SAD_FACE,
    });
    view! {
        <div class="toolbar">
            <Counter />
            <button type="button" on:click=state.sender(Intent::NewGame)>
                <Icon drawing=face />
                {t!("new-game")}
            </button>
            <Clock />
        </div>
    }
}

#[component]
fn Counter() -> impl IntoView {
    let mines_left = State::expect().mines_left;
    view! {
        <p class="readout">
            <Picture name="flag" />
            <span class="unseen">{t!("mines-left")}" "</span>
            <span id="mines-left">{move || mines_left.get().to_string()}</span>
        </p>
    }
}

#[component]
fn Clock() -> impl IntoView {
    let state = State::expect();
    let face = Memo::new(move |_| match state.clock.get().map(|millis| millis.min(LONGEST_SHOWN)) {
        None => t!("clock-hidden"),
        Some(millis) if state.is_on(Switch::PreciseClock) => words::hundredths(millis / 10),
        Some(millis) => (millis / 1000).to_string(),
    });
    let shows_every_frame = Memo::new(move |_| {
        state.game.read().is_clock_running
            && state.is_on(Switch::PreciseClock)
            && !state.is_on(Switch::HideClock)
    });
    let frame = RwSignal::new(());
    Effect::new(move || {
        if shows_every_frame.get() {
            frame.track();
            let now = world::now();
            set_if_changed(state.clock, state.read(|model| model.play().clock_millis(model.settings(), now)));
            request_animation_frame(move || frame.notify());
        }
    });
    view! {
        <p class="readout">
            <span class="unseen">{t!("clock")}" "</span>
            <span id="clock">{move || face.get()}</span>
            <Icon drawing=icon::CLOCK />
        </p>
    }
}
