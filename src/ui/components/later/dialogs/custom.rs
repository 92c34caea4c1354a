//! The form for a custom board.

use leptos::html::Input;
use leptos::prelude::*;
use minesweeper::app::custom::{self, CustomForm, Field};
use minesweeper::app::play::PlayIntent;
use minesweeper::app::text::words;
use minesweeper::grid::Setup;
use minesweeper::t;

use super::sheet::Sheet;
use crate::ui::state::State;

/// The three fields of a custom board, with its density.
#[component]
pub fn Custom(setup: Setup) -> impl IntoView {
    let state = State::expect();
    let form = RwSignal::new(CustomForm::of(setup));
    // A value is called wrong only once the player has tried it, and only for as long as it is.
    let tried = RwSignal::new(None::<Field>);
    let wrong = move || form.read().setup().err().map(Field::of).filter(|&field| tried.get() == Some(field));
    let inputs = Field::ALL.map(|_| NodeRef::<Input>::new());
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        match form.get_untracked().setup().map_err(Field::of) {
            Ok(setup) => state.dispatch(PlayIntent::Deal(setup)),
            Err(field) => {
                tried.set(Some(field));
                _ = inputs[field as usize].get_untracked().map(|input| input.focus());
            }
        }
    };
    let input = move |field: Field| {
        let range = move || {
            let range = form.read().range(field);
            t!("custom-range", least = *range.start(), most = *range.end())
        };
        view! {
            <div>
                <label>
                    {label(field)}
                    <input
                        node_ref=inputs[field as usize]
                        inputmode="numeric"
                        value=form.read_untracked().text(field).to_owned()
                        aria-description=range
                        aria-invalid=move || (wrong() == Some(field)).then_some("true")
                        on:input:target=move |event| form.write().set(field, event.target().value())
                    />
                </label>
                <small>{range}</small>
            </div>
        }
    };
    view! {
        <Sheet
            title=t!("custom-title")
            leave=t!("cancel")
            answer=|| {
                view! {
                    <button class="main" form="custom">
                        {t!("play")}
                    </button>
                }
            }
            notice=Signal::derive(move || wrong().map(|field| complaint(&form.read(), field)))
        >
            <form id="custom" on:submit=submit>
                <div class="fields">{Field::ALL.map(input)}</div>
                <p aria-live="polite">
                    {move || form.read().setup().map_or_else(|_| t!("custom-no-density"), density)}
                </p>
            </form>
        </Sheet>
    }
}

fn label(field: Field) -> String {
    match field {
        Field::Width => t!("custom-width"),
        Field::Height => t!("custom-height"),
        Field::Mines => t!("custom-mines"),
    }
}

fn complaint(form: &CustomForm, field: Field) -> String {
    let (least, most) = form.range(field).into_inner();
    match field {
        Field::Width => t!("custom-bad-width", least = least, most = most),
        Field::Height => t!("custom-bad-height", least = least, most = most),
        Field::Mines => t!("custom-bad-mines", least = least, most = most),
    }
}

fn density(setup: Setup) -> String {
    let tenths = custom::density(setup);
    let density = t!("custom-density", density = t!("decimal", whole = tenths / 10, fraction = tenths % 10));
    words::sentences(
        [density].into_iter().chain(custom::guesses_are_likely(setup).then(|| t!("custom-guesses-likely"))),
    )
}
