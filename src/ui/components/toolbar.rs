//! The bar above the board: the mine counter, New game and the clock.

use leptos::prelude::*;
use minesweeper::app::play::PlayIntent;
use minesweeper::app::settings::Switch;
use minesweeper::app::text::words;
use minesweeper::t;

use super::face::Face;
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
    view! {
        <div class="toolbar">
            <Counter />
            <button type="button" on:click=state.sender(PlayIntent::NewGame)>
                <Face />
                <span>{t!("new-game")}</span>
            </button>
            <Clock />
        </div>
    }
}

/// Where the Classic theme finds a readout's three signs in its picture of the ten digits and the minus.
fn segments(text: &str) -> String {
    let digits = text.trim_start_matches('-').bytes().rev().map(|digit| (digit - b'0'.min(digit)).min(10));
    let mut signs: Vec<u8> = digits.chain([0; 3]).take(3).collect();
    if text.starts_with('-') {
        signs[2] = 10;
    }
    signs
        .iter()
        .zip([100, 50, 0])
        .map(|(sign, across)| format!("{across}% {sign}0%"))
        .collect::<Vec<_>>()
        .join(",")
}

/// The mines less the flags.
#[component]
fn Counter() -> impl IntoView {
    let mines_left = State::expect().mines_left;
    view! {
        <p class="readout" style:--digits=move || segments(&mines_left.get().to_string())>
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
        <p class="readout" style:--digits=move || segments(&face.read()) class:precise=move || state.is_on(Switch::PreciseClock)>
            <span class="unseen">{t!("clock")}" "</span>
            <span id="clock">{move || face.get()}</span>
            <Icon drawing=icon::CLOCK />
        </p>
    }
}
