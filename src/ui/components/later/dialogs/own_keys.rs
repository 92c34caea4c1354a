//! The part of Settings that moves each action to another key.

use leptos::html::Input;
use leptos::prelude::*;
use minesweeper::app::catalogue::key_name;
use minesweeper::app::key_choices::KeyChoices;
use minesweeper::app::keys::Key;
use minesweeper::app::keys::moving::{self, Answer, Preset};
use minesweeper::app::settings::SettingsIntent;
use minesweeper::t;
use wasm_bindgen::JsCast;
use web_sys::{InputEvent, KeyboardEvent};

use crate::ui::browser::{dom, keys};
use crate::ui::state::State;

/// The presets, and a field for the key of each action.
#[component]
pub fn OwnKeys(name: String) -> impl IntoView {
    let (state, is_open) = (State::expect(), RwSignal::new(false));
    let choices = Memo::new(move |_| state.settings.read().keys().clone());
    let preset = move |preset: Preset| {
        view! {
            <button
                type="button"
                aria-pressed=move || (*choices.read() == preset.choices()).to_string()
                on:click=state.sender(SettingsIntent::SetKeys(preset.choices()))
            >
                {preset.label()}
            </button>
        }
    };
    let fields = move || {
        let field = |(default, does)| view! { <KeyField default does choices /> };
        moving::actions().into_iter().map(field).collect_view()
    };
    view! {
        <div class="pair presets" role="group" aria-label=name>
            {Preset::ALL.map(preset)}
        </div>
        <details class="own-keys" on:toggle=move |_| is_open.set(true)>
            <summary>{t!("keys-change")}</summary>
            <small>{t!("keys-change-about")}</small>
            <Show when=move || is_open.get()>{fields}</Show>
        </details>
    }
}

/// What a field last said. It holds only while the keys are as they were then.
#[derive(Clone, PartialEq)]
struct Said {
    choices: KeyChoices,
    words: String,
    is_refusal: bool,
    swapped: Option<KeyChoices>,
}

/// The key of one action. It is a text field, because a screen reader lets every key through to one.
#[component]
fn KeyField(default: &'static str, does: String, choices: Memo<KeyChoices>) -> impl IntoView {
    let (state, field, latest) = (State::expect(), NodeRef::<Input>::new(), RwSignal::new(None::<Said>));
    let said = Memo::new(move |_| latest.get().filter(|said| said.choices == *choices.read()));
    let name = move || key_name(choices.read().key(default));
    let change = move |moved: KeyChoices| {
        let words = moving::announcement(&choices.get_untracked(), &moved, default);
        latest.set(Some(Said { choices: moved.clone(), words, is_refusal: false, swapped: None }));
        state.dispatch(SettingsIntent::SetKeys(moved));
    };
    let take = move |key: Key<'_>| {
        let choices = choices.get_untracked();
        match moving::answer(&choices, default, key)? {
            Answer::Moved(moved) => change(moved),
            Answer::Refused(words, swapped) => {
                latest.set(Some(Said { choices, words, is_refusal: true, swapped }))
            }
        }
        Some(())
    };
    let on_key =
        move |event: KeyboardEvent| _ = keys::read(&event, take).inspect(|()| event.prevent_default());
    // A keyboard on a screen reports no key, only the text.
    let on_input = move |event: leptos::ev::Event| {
        let Some(field) = field.get_untracked() else { return };
        let typed = match event.dyn_ref().is_some_and(|it: &InputEvent| it.input_type().starts_with("delete"))
        {
            true => "Backspace".into(),
            false => String::from_iter(field.value().chars().last()),
        };
        take(Key { name: &typed, ..Key::default() });
        field.set_value(&untrack(name));
    };
    let swapped = move || said.get()?.swapped;
    let swap = move |_| {
        if let Some((field, swapped)) = field.get_untracked().zip(untrack(swapped)) {
            dom::focus_in_place(&field);
            change(swapped);
        }
    };
    view! {
        <label>
            {does}
            <input
                node_ref=field
                autocomplete="off"
                autocapitalize="off"
                prop:value=name
                on:keydown=on_key
                on:focus:target=|event| event.target().select()
                on:input=on_input
            />
        </label>
        <div class="clash" class:moved=move || said.get().is_some_and(|said| !said.is_refusal)>
            <small role="alert">{move || said.get().map(|said| said.words)}</small>
            <Show when=move || swapped().is_some()>
                <button type="button" on:click=swap>
                    {t!("keys-swap")}
                </button>
            </Show>
        </div>
    }
}
