//! The few kinds of control that the page is made of.

use std::ops::RangeInclusive;

use leptos::prelude::*;
use minesweeper::app::model::Intent;
use minesweeper::app::settings::{Setting, SettingsIntent, Switch};
use minesweeper::t;

use super::icon::{Drawing, Icon};
use crate::ui::state::State;

/// A button that sends one intent.
#[component]
pub fn Button(
    label: String,
    #[prop(into)] intent: Intent,
    #[prop(optional)] icon: Option<Drawing>,
    #[prop(optional)] class: &'static str,
    #[prop(optional, into)] is_disabled: Signal<bool>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class=class
            disabled=move || is_disabled.get()
            on:click=State::expect().sender(intent)
        >
            {icon.map(|drawing| view! { <Icon drawing /> })}
            {label}
        </button>
    }
}

/// An on-off switch.
#[component]
pub fn Toggle(
    label: String,
    #[prop(into)] is_on: Signal<bool>,
    #[prop(into)] on_change: Callback<bool>,
    #[prop(optional)] class: &'static str,
    #[prop(optional_no_strip)] picture: Option<Children>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            role="switch"
            class=class
            aria-checked=move || is_on.get().to_string()
            on:click=move |_| on_change.run(!is_on.get_untracked())
        >
            {picture.map(|picture| picture())}
            <span>{label}</span>
            <span class="track" aria-hidden="true" data-on=t!("switch-on") data-off=t!("switch-off") />
        </button>
    }
}

/// A switch for one of the settings.
#[component]
pub fn SettingToggle(
    label: String,
    switch: Switch,
    #[prop(into)] is_on: Signal<bool>,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let state = State::expect();
    view! {
        <Toggle
            label
            class
            picture=children
            is_on
            on_change=move |on| state.dispatch(SettingsIntent::Set(Setting::Switch(switch, on)))
        />
    }
}

/// A slider with its name and its value in words.
#[component]
pub fn Slider(
    label: String,
    #[prop(into)] range: Signal<RangeInclusive<usize>>,
    #[prop(default = 1)] step: usize,
    #[prop(into)] value: Signal<usize>,
    #[prop(into)] in_words: Signal<String>,
    #[prop(into)] on_change: Callback<usize>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <label class="slider">
            <span>{label.clone()}</span>
            <span class="rail">
                <input
                    type="range"
                    aria-label=label
                    min=move || range.read().start().to_string()
                    max=move || range.read().end().to_string()
                    step=step.to_string()
                    aria-valuetext=move || in_words.get()
                    prop:value=value
                    on:input:target=move |event| on_change.run(event.target().value().parse().unwrap_or(0))
                />
                {children.map(|children| children())}
            </span>
            <span class="value" aria-hidden="true">
                {move || in_words.get()}
            </span>
        </label>
    }
}

/// A drop-down list. Its choices are known by their places.
#[component]
pub fn Select(
    label: String,
    names: Vec<String>,
    #[prop(into)] chosen: Signal<usize>,
    #[prop(into)] on_change: Callback<usize>,
) -> impl IntoView {
    let option = |(place, name): (usize, String)| {
        view! { <option prop:selected=move || chosen.get() == place>{name}</option> }
    };
    view! {
        <select
            aria-label=label
            on:change:target=move |event| on_change.run(event.target().selected_index() as usize)
        >
            {names.into_iter().enumerate().map(option).collect_view()}
        </select>
    }
}
