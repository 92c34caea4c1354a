//! The Settings dialog, drawn from the table of settings. Every change applies at once.

use std::ops::RangeInclusive;

use leptos::html::{Input, Select};
use leptos::prelude::*;
use minesweeper::app::backup::BackupIntent;
use minesweeper::app::language::Language;
use minesweeper::app::layers::{Dialog, LayerIntent};
use minesweeper::app::settings::{CELL_PIXELS, HOLD_MILLIS, Setting, SettingsIntent, Theme, VOLUME_PERCENT};
use minesweeper::app::storage::StorageIntent;
use minesweeper::app::text::storage;
use minesweeper::app::view::settings_form::{self, SettingControl, SettingRow, SettingsSection};
use minesweeper::app::view::{DialogView, SettingsView};
use minesweeper::t;

use super::own_keys::OwnKeys;
use super::sheet::{Sheet, follow};
use crate::ui::browser::dom;
use crate::ui::components::controls::{Button, SettingToggle, Slider, Toggle};
use crate::ui::state::State;

/// The dialog, with a section for each group of settings.
#[component]
pub fn Settings(first: SettingsView) -> impl IntoView {
    let shown = follow(first, |open| if let DialogView::Settings(view) = open { Some(view) } else { None });
    let group = move |SettingsSection { title, rows }| {
        view! {
            <section class="group">
                <h3>{title}</h3>
                {rows.into_iter().map(|it| row(it, shown)).collect_view()}
            </section>
        }
    };
    view! {
        <Sheet title=t!("settings") leave=t!("close")>
            {settings_form::groups().into_iter().map(group).collect_view()}
        </Sheet>
    }
}

fn row(SettingRow { control, name, about }: SettingRow, shown: Memo<SettingsView>) -> AnyView {
    let control = match control {
        SettingControl::Language => view! { <Languages name shown /> }.into_any(),
        SettingControl::Theme => view! { <Themes name shown /> }.into_any(),
        SettingControl::CellSize => view! { <CellSize name shown /> }.into_any(),
        SettingControl::HoldTime => view! { <HoldTime name shown /> }.into_any(),
        SettingControl::Volume => view! { <Volume name shown /> }.into_any(),
        SettingControl::Keys => view! { <OwnKeys name /> }.into_any(),
        SettingControl::Switch(switch) => view! {
            <SettingToggle
                label=name
                switch
                is_on=move || shown.read().settings.is_on(switch)
                {..}
                aria-description=about.clone()
            />
        }
        .into_any(),
        SettingControl::Memory => return view! { <Memory name about shown /> }.into_any(),
    };
    view! {
        {control}
        <small>{about}</small>
    }
    .into_any()
}

/// The list of languages.
#[component]
fn Languages(name: String, shown: Memo<SettingsView>) -> impl IntoView {
    let (state, list) = (State::expect(), NodeRef::<Select>::new());
    // A new language makes the dialog anew, and focus must stay on this list.
    // On a touch screen that would open the list.
    if !state.room.get_untracked().has_touch_screen {
        list.on_load(|list| dom::focus_in_place(&list));
    }

    let is_chosen = move |tag: Option<&'static str>| move || shown.read().settings.language() == tag;
    let option = move |&Language { tag, name }| {
        view! {
            <option lang=tag prop:selected=is_chosen(Some(tag))>
                {name}
            </option>
        }
    };
    let choose = move |place: i32| {
        let language = usize::try_from(place - 1).ok().and_then(|place| Language::ALL.get(place).copied());
        state.dispatch(SettingsIntent::Set(Setting::Language(language)));
    };
    view! {
        <label class="language">
            {name.clone()}
            <select
                node_ref=list
                aria-label=name
                on:change:target=move |event| choose(event.target().selected_index())
            >
                <option prop:selected=is_chosen(None)>{t!("language-of-browser")}</option>
                {Language::ALL.iter().map(option).collect_view()}
            </select>
        </label>
    }
}

/// A radio for each theme.
#[component]
fn Themes(name: String, shown: Memo<SettingsView>) -> impl IntoView {
    let state = State::expect();
    let radio = move |theme: Theme, look: &'static str, name: String| {
        let is_chosen = move || shown.read().settings.theme() == theme;
        view! {
            <label data-look=look>
                <input
                    type="radio"
                    name="theme"
                    prop:checked=is_chosen
                    on:change=state.sender(SettingsIntent::Set(Setting::Theme(theme)))
                />
                {name}
            </label>
        }
    };
    view! {
        <div class="themes" role="radiogroup" aria-label=name.clone()>
            <span aria-hidden="true">{name.clone()}</span>
            {radio(Theme::System, "system", t!("theme-system"))}
            {radio(Theme::Light, "light", t!("theme-light"))}
            {radio(Theme::Dark, "dark", t!("theme-dark"))}
            {radio(Theme::Classic, "classic", t!("theme-classic"))}
        </div>
    }
}

fn widened(range: RangeInclusive<u16>) -> RangeInclusive<usize> {
    (*range.start()).into()..=(*range.end()).into()
}

/// The size of the cells. With Auto on, the slider shows the size that the cells have, and moving it switches Auto off.
#[component]
fn CellSize(name: String, shown: Memo<SettingsView>) -> impl IntoView {
    let state = State::expect();
    let pixels = Signal::derive(move || usize::from(shown.read().cell_pixels));
    let set = move |pixels: Option<usize>| {
        state.dispatch(SettingsIntent::Set(Setting::CellPixels(pixels.map(|pixels| pixels as u16))))
    };
    view! {
        <Slider
            label=name
            range=widened(CELL_PIXELS)
            value=pixels
            in_words=Signal::derive(move || t!("pixels", pixels = pixels.get()))
            on_change=move |pixels| set(Some(pixels))
        />
        <Toggle
            label=t!("cell-size-auto")
            is_on=Signal::derive(move || shown.read().settings.cell_pixels().is_none())
            on_change=move |is_auto: bool| set((!is_auto).then(|| pixels.get_untracked()))
        />
    }
}

/// The slider for the length of a long press.
#[component]
fn HoldTime(name: String, shown: Memo<SettingsView>) -> impl IntoView {
    let state = State::expect();
    let millis = Signal::derive(move || usize::from(shown.read().settings.hold_millis()));
    view! {
        <Slider
            label=name
            range=widened(HOLD_MILLIS)
            step=10
            value=millis
            in_words=Signal::derive(move || t!("milliseconds", millis = millis.get()))
            on_change=move |millis: usize| {
                state.dispatch(SettingsIntent::Set(Setting::HoldMillis(millis as u16)))
            }
        />
    }
}

/// The slider for the volume.
#[component]
fn Volume(name: String, shown: Memo<SettingsView>) -> impl IntoView {
    let state = State::expect();
    let percent = Signal::derive(move || usize::from(shown.read().settings.volume_percent()));
    view! {
        <Slider
            label=name
            range=widened(VOLUME_PERCENT)
            step=10
            value=percent
            in_words=Signal::derive(move || t!("percent", percent = percent.get()))
            on_change=move |percent: usize| {
                state.dispatch(SettingsIntent::Set(Setting::VolumePercent(percent as u16)))
            }
        />
    }
}

/// Remember on this device, with Export and Import.
#[component]
fn Memory(name: String, about: String, shown: Memo<SettingsView>) -> impl IntoView {
    let (state, chooser) = (State::expect(), NodeRef::<Input>::new());
    let import = move |_| {
        let Some(chooser) = chooser.get_untracked() else { return };
        if let Some(file) = chooser.files().and_then(|files| files.get(0)) {
            state.browser().later().files.clone().import(file);
        }
        // Choosing the same file again must count as a change.
        chooser.set_value("");
    };
    let switch = move |is_on: bool| match is_on {
        true => state.dispatch(StorageIntent::Remember),
        false => state.dispatch(LayerIntent::Open(Dialog::Forget)),
    };
    view! {
        <Toggle label=name is_on=Signal::derive(move || shown.read().is_remembering) on_change=switch />
        <small>
            {move || shown.read().fault.map_or_else(|| about.clone(), storage::fault)}" "
            {move || shown.read().works_offline.then(|| t!("remember-works-offline"))}
        </small>
        <div class="pair">
            // An export waits for the whole journal.
            <Button
                label=t!("export")
                intent=BackupIntent::Export
                is_disabled=Signal::derive(move || shown.read().is_loading)
            />
            <button
                type="button"
                on:click=move |_| _ = chooser.get_untracked().map(|chooser| chooser.click())
            >
                {t!("import")}
            </button>
            <input type="file" hidden node_ref=chooser on:change=import />
        </div>
    }
}
