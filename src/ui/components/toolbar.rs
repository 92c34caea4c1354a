//! The bar above the board: the mine counter, New game and the clock.

use leptos::prelude::*;
use minesweeper::app::play::PlayIntent;
use minesweeper::app::settings::Switch;
use minesweeper::app::text::words;
use minesweeper::{game, t};

use super::icon::{self, Icon, Picture};
use crate::ui::browser::environment;
use crate::ui::effect::effect;
use crate::ui::state::State;

/// The clock's face has three digits. The measured time goes on.
const LONGEST_SHOWN: u32 = 999_999;

/// The counter, New game and the clock in a row.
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
            <button type="button" on:click=state.sender(PlayIntent::NewGame)>
                <Icon drawing=face />
                {t!("new-game")}
            </button>
            <Clock />
        </div>
    }
}

/// The mines less the flags.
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

/// The time of the game, in seconds or hundredths.
#[component]
fn Clock() -> impl IntoView {
    let state = State::expect();
    // A precise clock reads its stopwatch at every frame, and waits for no new view.
    let stopwatch = Memo::new(move |_| {
        let is_precise = state.is_on(Switch::PreciseClock) && !state.is_on(Switch::HideClock);
        state.game.read().running_clock.filter(|_| is_precise)
    });
    let frame = Trigger::new();
    effect(move || {
        if stopwatch.get().is_some() {
            frame.track();
            request_animation_frame(move || frame.notify());
        }
    });
    let face = Memo::new(move |_| {
        frame.track();
        let millis =
            stopwatch.get().map(|stopwatch| stopwatch.read(environment::now())).or_else(|| state.clock.get());
        match millis.map(|millis| millis.min(LONGEST_SHOWN)) {
            None => t!("clock-hidden"),
            Some(millis) if state.is_on(Switch::PreciseClock) => words::hundredths(millis / 10),
            Some(millis) => (millis / 1000).to_string(),
        }
    });
    view! {
        <p class="readout" class:precise=move || state.is_on(Switch::PreciseClock)>
            <span class="unseen">{t!("clock")}" "</span>
            <span id="clock">{move || face.get()}</span>
            <Icon drawing=icon::CLOCK />
        </p>
    }
}
