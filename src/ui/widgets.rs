//! The few controls that the page is made of.

use leptos::prelude::*;
use minesweeper::app::intent::Intent;
use minesweeper::app::settings::{Setting, Switch};

use super::page::Page;

/// A symbol from the sprite in `index.html`, as markup.
pub fn icon_markup(name: &str) -> String {
    format!(r##"<svg class="icon" aria-hidden="true"><use href="#icon-{name}"/></svg>"##)
}

pub fn icon(name: &str) -> AnyView {
    view! { <span class="icon-box" inner_html=icon_markup(name)></span> }.into_any()
}

/// A button that sends an intent.
pub struct Button {
    page: Page,
    label: &'static str,
    intent: Intent,
    icon: Option<&'static str>,
    enabled: Option<Memo<bool>>,
    main: Option<Memo<bool>>,
    pressed: Option<Memo<bool>>,
}

impl Button {
    pub fn new(page: Page, label: &'static str, intent: Intent) -> Self {
        Self { page, label, intent, icon: None, enabled: None, main: None, pressed: None }
    }

    pub fn icon(self, name: &'static str) -> Self {
        Self { icon: Some(name), ..self }
    }

    pub fn enabled(self, when: Memo<bool>) -> Self {
        Self { enabled: Some(when), ..self }
    }

    /// Stands out from its neighbours while `when` holds.
    pub fn main(self, when: Memo<bool>) -> Self {
        Self { main: Some(when), ..self }
    }

    /// Makes this one of a set of choices.
    pub fn pressed(self, when: Memo<bool>) -> Self {
        Self { pressed: Some(when), ..self }
    }

    pub fn view(self) -> AnyView {
        let Self { page, label, intent, icon: icon_name, enabled, main, pressed } = self;
        view! {
            <button
                type="button"
                class:main=move || main.is_some_and(|main| main.get())
                disabled=move || enabled.is_some_and(|enabled| !enabled.get())
                aria-pressed=move || pressed.map(|pressed| if pressed.get() { "true" } else { "false" })
                on:click=move |_| page.send(intent.clone())
            >
                {icon_name.map(icon)}
                {label}
            </button>
        }
        .into_any()
    }
}

pub fn button(page: Page, label: &'static str, intent: Intent) -> AnyView {
    Button::new(page, label, intent).view()
}

/// An on-off switch. The style sheet draws its track, and the word for its state.
pub fn switch(page: Page, label: &'static str, is_on: Memo<bool>, set: Box<dyn Fn(bool) -> Intent>) -> AnyView {
    view! {
        <button
            type="button"
            role="switch"
            aria-checked=move || if is_on.get() { "true" } else { "false" }
            on:click=move |_| page.send(set(!is_on.get_untracked()))
        >
            <span>{label}</span>
            <span class="track" aria-hidden="true"></span>
        </button>
    }
    .into_any()
}

pub fn setting_switch(page: Page, label: &'static str, which: Switch) -> AnyView {
    let is_on = page.flag(move |model| model.settings().is_on(which));
    switch(page, label, is_on, Box::new(move |on| Intent::Set(Setting::Switch(which, on))))
}

/// A part of the page that is there only while `shown` holds.
pub fn when(page: Page, shown: Memo<bool>, part: fn(Page) -> AnyView) -> AnyView {
    (move || shown.get().then(|| untrack(|| part(page)))).into_any()
}

pub fn slider(
    page: Page,
    label: &'static str,
    [least, most, step]: [usize; 3],
    value: Memo<String>,
    in_words: Memo<String>,
    set: fn(usize) -> Intent,
) -> AnyView {
    let on_input = move |event: web_sys::Event| {
        if let Ok(value) = event_target_value(&event).parse() {
            page.send(set(value));
        }
    };
    view! {
        <label class="slider">
            {label}
            <input
                type="range"
                min=least.to_string()
                max=most.to_string()
                step=step.to_string()
                aria-valuetext=in_words
                prop:value=value
                on:input=on_input
            />
            <span aria-hidden="true">{in_words}</span>
        </label>
    }
    .into_any()
}
