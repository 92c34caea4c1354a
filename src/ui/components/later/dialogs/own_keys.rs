//! The part of Settings that moves each action to another key.

use leptos::prelude::*;
use minesweeper::app::catalogue::key_name;
use minesweeper::app::key_choices::KeyChoices;
use minesweeper::app::keys::Key;
use minesweeper::app::keys::moving::{self, Clash, Preset};
use minesweeper::app::settings::SettingsIntent;
use minesweeper::t;
use web_sys::KeyboardEvent;

use crate::ui::browser::keys;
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
            <Show when=move || is_open.get()>{fields}</Show>
        </details>
    }
}

/// The key of one action. It is a text field, because a screen reader lets every key through to one.
#[component]
fn KeyField(default: &'static str, does: String, choices: Memo<KeyChoices>) -> impl IntoView {
    let (state, refused) = (State::expect(), RwSignal::new(None::<(String, Clash)>));
    let name = move || key_name(choices.read().key(default));
    let take = move |key: Key<'_>| {
        let key = key.to_choice()?;
        match moving::move_action(&choices.get_untracked(), default, &key) {
            Ok(moved) => {
                refused.set(None);
                state.dispatch(SettingsIntent::SetKeys(moved));
            }
            Err(clash) => refused.set(Some((key, clash))),
        }
        Some(())
    };
    let on_key =
        move |event: KeyboardEvent| _ = keys::read(&event, take).inspect(|()| event.prevent_default());
    // The swap was worked out for the keys as they were.
    Effect::watch(move || choices.track(), move |(), _, _| refused.set(None), false);
    let clash = move || {
        let refused = refused.read();
        refused.as_ref().map(|(key, clash)| t!("keys-clash", key = key_name(key), action = clash.with))
    };
    let swap = move |_| {
        _ = refused.get_untracked().map(|(_, it)| state.dispatch(SettingsIntent::SetKeys(it.swapped)))
    };
    view! {
        <label>
            {does}
            <input
                autocomplete="off"
                autocapitalize="off"
                prop:value=name
                on:keydown=on_key
                on:focus:target=|event| event.target().select()
                // A keyboard on a screen reports no key, only the text.
                on:input:target=move |event| {
                    let typed: String = event.target().value().chars().last().into_iter().collect();
                    take(Key {
                        name: &typed,
                        ..Key::default()
                    });
                    event.target().set_value(&untrack(name));
                }
            />
        </label>
        <div class="clash">
            <small role="alert">{clash}</small>
            <Show when=move || refused.read().is_some()>
                <button type="button" on:click=swap>
                    {t!("keys-swap")}
                </button>
            </Show>
        </div>
    }
}
