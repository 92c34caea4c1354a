//! The Settings dialog. Every change applies at once.

use std::ops::RangeInclusive;

use leptos::html::{Input, Select};
use leptos::prelude::*;
use leptos::task::spawn_local;
use minesweeper::app::dialogs::Dialog;
use minesweeper::app::intent::Intent;
use minesweeper::app::settings::{CELL_PIXELS, HOLD_MILLIS, Setting, Switch, Theme};
use minesweeper::app::text::Language;
use minesweeper::t;

use super::Sheet;
use crate::ui::browser::{dom, files};
use crate::ui::components::controls::{Button, SettingToggle, Slider, Toggle};
use crate::ui::state::State;

#[component]
pub fn Settings() -> impl IntoView {
    view! {
        <Sheet title=t!("settings") leave=t!("close")>
            <Group title=t!("settings-look")>
                <Languages />
                <Themes />
                <CellSize />
            </Group>
            <Group title=t!("settings-clock")>
                <SettingToggle label=t!("precise-clock") switch=Switch::PreciseClock />
                <SettingToggle label=t!("hide-clock") switch=Switch::HideClock />
            </Group>
            <Group title=t!("settings-touch")>
                <HoldTime />
                <SettingToggle label=t!("ask-before-opening") switch=Switch::AskBeforeOpening />
                <SettingToggle label=t!("coordinates") switch=Switch::Coordinates />
                <SettingToggle label=t!("brief-speech") switch=Switch::BriefSpeech />
                <SettingToggle label=t!("sound") switch=Switch::Sound />
            </Group>
            <Group title=t!("settings-quick")>
                <SettingToggle label=t!("flag-from-number") switch=Switch::FlagFromNumber />
                <SettingToggle label=t!("dim-finished") switch=Switch::DimFinished />
                <SettingToggle label=t!("question-marks") switch=Switch::QuestionMarks />
                <SettingToggle label=t!("chord-with-both-buttons") switch=Switch::ChordWithBothButtons />
                <SettingToggle label=t!("keys-at-pointer") switch=Switch::KeysAtPointer />
                <SettingToggle label=t!("actions-on-left") switch=Switch::ActionsOnLeft />
            </Group>
            <Group title=t!("settings-data")>
                <Memory />
            </Group>
        </Sheet>
    }
}

#[component]
fn Group(title: String, children: Children) -> impl IntoView {
    view! {
        <section class="group">
            <h3>{title}</h3>
            {children()}
        </section>
    }
}

#[component]
fn Languages() -> impl IntoView {
    let (state, list) = (State::expect(), NodeRef::<Select>::new());
    // A new language makes the dialog anew, and focus must stay on this list.
    list.on_load(|list| dom::focus_in_place(&list));
    let is_chosen = move |tag: Option<&'static str>| move || state.settings.read().language() == tag;
    let option = move |&Language { tag, name }| view! { <option lang=tag prop:selected=is_chosen(Some(tag))>{name}</option> };
    let choose = move |place: i32| {
        let language = usize::try_from(place - 1).ok().map(|place| Language::ALL[place]);
        state.dispatch(Intent::Set(Setting::Language(language)));
    };
    view! {
        <label class="language">
            {t!("language")}
            <select node_ref=list aria-label=t!("language") on:change:target=move |event| choose(event.target().selected_index())>
                <option prop:selected=is_chosen(None)>{t!("language-of-browser")}</option>
                {Language::ALL.iter().map(option).collect_view()}
            </select>
        </label>
        <small>{t!("language-about")}</small>
    }
}

#[component]
fn Themes() -> impl IntoView {
    let state = State::expect();
    let radio = move |theme: Theme, name: String| {
        let is_chosen = move || state.settings.read().theme() == theme;
        view! {
            <label>
                <input
                    type="radio"
                    name="theme"
                    prop:checked=is_chosen
                    on:change=state.sender(Intent::Set(Setting::Theme(theme)))
                />
                {name}
            </label>
        }
    };
    view! {
        <div class="radios" role="radiogroup" aria-label=t!("theme")>
            <span aria-hidden="true">{t!("theme")}</span>
            {radio(Theme::System, t!("theme-system"))}
            {radio(Theme::Light, t!("theme-light"))}
            {radio(Theme::Dark, t!("theme-dark"))}
            {radio(Theme::Classic, t!("theme-classic"))}
        </div>
    }
}

fn widened(range: RangeInclusive<u16>) -> RangeInclusive<usize> {
    (*range.start()).into()..=(*range.end()).into()
}

/// With Auto on, the slider shows the size that the cells have, and moving it switches Auto off.
#[component]
fn CellSize() -> impl IntoView {
    let state = State::expect();
    let chosen = move || state.settings.read().cell_pixels();
    let pixels = Signal::derive(move || {
        chosen().map_or_else(|| state.fit.get().map_or(0, |fit| fit.cell_pixels as usize), usize::from)
    });
    let set = move |pixels: Option<usize>| {
        state.dispatch(Intent::Set(Setting::CellPixels(pixels.map(|pixels| pixels as u16))))
    };
    view! {
        <Slider
            label=t!("cell-size")
            range=widened(CELL_PIXELS)
            value=pixels
            in_words=Signal::derive(move || t!("pixels", pixels = pixels.get()))
            on_change=move |pixels| set(Some(pixels))
        />
        <Toggle
            label=t!("cell-size-auto")
            is_on=Signal::derive(move || chosen().is_none())
            on_change=move |is_auto: bool| set((!is_auto).then(|| pixels.get_untracked()))
        />
    }
}

#[component]
fn HoldTime() -> impl IntoView {
    let state = State::expect();
    let millis = Signal::derive(move || usize::from(state.settings.read().hold_millis()));
    view! {
        <Slider
            label=t!("hold-time")
            range=widened(HOLD_MILLIS)
            step=10
            value=millis
            in_words=Signal::derive(move || t!("milliseconds", millis = millis.get()))
            on_change=move |millis: usize| state.dispatch(Intent::Set(Setting::HoldMillis(millis as u16)))
        />
    }
}

#[component]
fn Memory() -> impl IntoView {
    let (state, chooser) = (State::expect(), NodeRef::<Input>::new());
    let import = move |_| {
        let Some(chooser) = chooser.get_untracked() else { return };
        if let Some(file) = chooser.files().and_then(|files| files.get(0)) {
            spawn_local(async move { state.dispatch(Intent::Import(files::read(file).await)) });
        }
        // Choosing the same file again must count as a change.
        chooser.set_value("");
    };
    view! {
        <Toggle
            label=t!("remember")
            is_on=Signal::derive(move || state.storage.read().is_on)
            on_change=move |on: bool| state.dispatch(if on { Intent::Remember } else { Intent::Open(Dialog::Forget) })
        />
        <small>{t!("remember-about")}" "{move || state.works_offline.get().then(|| t!("remember-works-offline"))}</small>
        <div class="pair">
            // An export waits for the whole journal.
            <Button label=t!("export") intent=Intent::Export is_disabled=Signal::derive(move || state.storage.read().is_loading) />
            <button type="button" on:click=move |_| _ = chooser.get_untracked().map(|chooser| chooser.click())>
                {t!("import")}
            </button>
            <input type="file" hidden node_ref=chooser on:change=import />
        </div>
    }
}
