//! The two switches that stand beside the board.

use leptos::prelude::*;
use minesweeper::app::settings::Switch;
use minesweeper::t;

use super::controls::SettingToggle;
use super::icon::{self, Icon, Picture};
use crate::ui::state::State;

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
