//! The name that the player goes by in a race: its field, the group's names, and the question about a taken one.

use js_sys::JsString;
use leptos::ev;
use leptos::html::Input;
use leptos::prelude::*;
use minesweeper::app::race::RaceIntent;
use minesweeper::app::settings::SettingsIntent;
use minesweeper::app::sharing::SharingIntent;
use minesweeper::app::text::race;
use minesweeper::group::Nickname;
use minesweeper::t;
use wasm_bindgen::JsCast;
use web_sys::InputEvent;

use super::standings::follow_ranking;
use crate::ui::components::controls::Button;
use crate::ui::effect::effect;
use crate::ui::state::State;

/// The field Your name.
#[component]
pub fn NameField() -> impl IntoView {
    let (state, field) = (State::expect(), NodeRef::<Input>::new());
    let name = Memo::new(move |_| state.settings.read().name().clone());
    // Keyboards differ in how they write an accent, and both ways must be one person.
    let typed = |text: String| String::from(JsString::from(text).normalize("NFC"));
    let take = move |is_composing: bool| {
        let Some(field) = field.get_untracked() else { return };
        let text = typed(field.value());
        // `maxlength` counts an emoji twice.
        if !is_composing && text.chars().count() > Nickname::MAX_CHARS {
            field.set_value(&text.chars().take(Nickname::MAX_CHARS).collect::<String>());
        }
        state.dispatch(SettingsIntent::SetName(text));
    };
    effect(move || {
        let name = name.get();
        if let Some(field) = field.get().filter(|field| Nickname::new(&typed(field.value())) != name) {
            field.set_value(name.as_str());
        }
    });
    view! {
        <label class="name-field">
            {t!("your-name")}
            <input
                node_ref=field
                placeholder=t!("your-name-placeholder")
                autocomplete="off"
                on:input=move |event: ev::Event| take(event.unchecked_ref::<InputEvent>().is_composing())
                on:compositionend=move |_| take(false)
                // Once it is typed, the field shows the name as others will get it.
                on:change:target=move |event| event.target().set_value(name.read_untracked().as_str())
            />
        </label>
    }
}

/// The group's names that have not played this board, or the question whether a name's result is the player's.
#[component]
pub fn NameChoices(
    /// What an answer goes on to.
    #[prop(optional)]
    then: Option<SharingIntent>,
) -> impl IntoView {
    let (state, ranking, then) = (State::expect(), follow_ranking(), StoredValue::new(then));
    let names = Memo::new(move |_| ranking.read().free_names.clone());
    let chip = move |name: Nickname| {
        let text = name.to_string();
        let choose = move |_| {
            let then = then.get_value();
            state.dispatch(SettingsIntent::SetName(name.to_string()));
            if let Some(intent) = then {
                state.dispatch(intent);
            }
        };
        view! {
            <button type="button" dir="auto" on:click=choose>
                {text}
            </button>
        }
    };
    view! {
        <div class="name-taken" hidden=move || ranking.read().taken_name.is_none()>
            <small>{move || ranking.read().taken_name.as_ref().map(race::name_taken)}</small>
            <Button label=t!("name-claim") intent=RaceIntent::ClaimName />
        </div>
        <div
            class="names"
            role="group"
            aria-label=t!("names-in-group")
            hidden=move || names.read().is_empty()
        >
            <For each=move || names.get() key=Nickname::to_string children=chip />
        </div>
    }
}
