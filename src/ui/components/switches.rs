//! The switches that are not in Settings.

use leptos::prelude::*;
use minesweeper::app::settings::Switch;
use minesweeper::t;

use super::controls::SettingToggle;
use super::icon::{self, Icon, Picture};
use crate::ui::state::State;

/// The Tap to flag switch.
#[component]
pub fn FlagMode() -> impl IntoView {
    let game = State::expect().game;
    view! {
        <SettingToggle
            class="flag-mode"
            label=t!("tap-to-flag")
            switch=Switch::TapToFlag
            is_on=move || game.read().tap_to_flag
        >
            <Picture name="flag" />
        </SettingToggle>
    }
}

/// The Fit switch, where the board would scroll without it.
#[component]
pub fn FitToggle() -> impl IntoView {
    let game = State::expect().game;
    view! {
        <Show when=move || game.read().fit.is_some()>
            <SettingToggle
                class="fit"
                label=t!("fit")
                switch=Switch::Fit
                is_on=move || game.read().fit == Some(true)
            >
                <Icon drawing=icon::FIT />
            </SettingToggle>
        </Show>
    }
}

/// The No guessing switch.
#[component]
pub fn NoGuessing() -> impl IntoView {
    let state = State::expect();
    view! {
        <SettingToggle
            label=t!("no-guessing")
            switch=Switch::NoGuessing
            is_on=move || state.is_on(Switch::NoGuessing)
        />
    }
}

/// Tap to flag beside the board. Without a touch screen the switch is under More.
#[component]
pub fn FlagModeByBoard() -> impl IntoView {
    let room = State::expect().room;
    view! {
        <Show when=move || room.read().has_touch_screen>
            <FlagMode />
        </Show>
    }
}
