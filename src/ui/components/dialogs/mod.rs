//! The page's one `<dialog>`, which holds whatever the model has open.

mod ask;
mod custom;
mod history;
mod learn;
mod settings;

use leptos::html;
use leptos::prelude::*;
use minesweeper::app::dialogs::Dialog;
use minesweeper::app::intent::Intent;
use minesweeper::app::text::words;
use minesweeper::t;
use web_sys::Event;

use super::controls::Button;
use crate::ui::language::Translated;
use crate::ui::state::State;
use ask::Ask;
use custom::Custom;
use history::History;
use learn::Learn;
use settings::Settings;

#[component]
pub fn Dialogs() -> impl IntoView {
    let (state, element) = (State::expect(), NodeRef::<html::Dialog>::new());
    // Closing gives focus back to whatever opened the dialog, and only opening anew moves focus into it.
    Effect::new(move || {
        let (is_wanted, Some(element)) = (state.dialog.read().is_some(), element.get()) else { return };
        element.close();
        if is_wanted {
            leptos::task::spawn_local(async move { _ = element.show_modal() });
        }
    });
    // The event is queued, and by the time it comes another dialog may be open.
    let on_close = move |_| {
        if element.get_untracked().is_some_and(|element| !element.open())
            && state.dialog.get_untracked().is_some()
        {
            state.dispatch(Intent::CloseDialog);
        }
    };
    // The backdrop's events go to the dialog itself. A drag that only ends out there closes nothing.
    let is_outside = |event: &Event| event.target() == event.current_target();
    let began_outside = StoredValue::new(false);
    view! {
        <dialog
            node_ref=element
            aria-labelledby="dialog-title"
            aria-describedby="dialog-warning"
            on:close=on_close
            on:pointerdown=move |event| began_outside.set_value(is_outside(&event))
            on:click=move |event| {
                if is_outside(&event) && began_outside.get_value() {
                    state.dispatch(Intent::CloseDialog);
                }
            }
        >
            <Translated>
                <For each=move || state.dialog.get() key=std::mem::discriminant children=content />
            </Translated>
        </dialog>
    }
}

fn content(dialog: Dialog) -> AnyView {
    let confirm =
        |title, warning, answer, intent| view! { <Confirm title warning answer intent /> }.into_any();
    match dialog {
        Dialog::Custom => view! { <Custom /> }.into_any(),
        Dialog::Settings => view! { <Settings /> }.into_any(),
        Dialog::Keys => view! { <Keys /> }.into_any(),
        Dialog::Learn => view! { <Learn /> }.into_any(),
        Dialog::Ask => view! { <Ask /> }.into_any(),
        Dialog::Import => view! { <Import /> }.into_any(),
        Dialog::History(category) => view! { <History category /> }.into_any(),
        Dialog::Spoiler => confirm(
            t!("spoiler-title"),
            t!("spoiler-warning"),
            t!("spoiler-answer"),
            Intent::WatchGhostAnyway,
        ),
        Dialog::Forget => {
            confirm(t!("forget-title"), t!("forget-warning"), t!("forget-answer"), Intent::Forget)
        }
        Dialog::ResetHistory(category) => confirm(
            t!("history-reset-title", level = words::category(category)),
            t!("history-reset-warning"),
            t!("history-reset-answer"),
            Intent::ResetHistory(category),
        ),
    }
}

/// A dialog's title, body, own notice and buttons. Only the body scrolls, so the way out stays in view.
#[component]
fn Sheet(
    #[prop(into)] title: Signal<String>,
    /// The name of the button that closes it.
    leave: String,
    /// The button that goes ahead.
    #[prop(optional, into)]
    answer: ViewFn,
    /// A message of the dialog's own, in place of the model's.
    #[prop(optional, into)]
    notice: MaybeProp<String>,
    children: Children,
) -> impl IntoView {
    let state = State::expect();
    let text = move || notice.get().unwrap_or_else(|| state.notice.read().dialog.clone());
    view! {
        <div class="sheet">
            <h2 id="dialog-title">{move || title.get()}</h2>
            <div class="body">{children()}</div>
            <p id="dialog-notice" role="alert" class:said=move || !text().is_empty()>{text}</p>
            <div class="buttons">
                <Button label=leave intent=Intent::CloseDialog />
                {answer.run()}
            </div>
        </div>
    }
}

/// A question, with Cancel and the one answer that goes ahead.
#[component]
fn Confirm(title: String, warning: String, answer: String, intent: Intent) -> impl IntoView {
    let answer = move || view! { <Button class="main" label=answer.clone() intent=intent.clone() /> };
    view! {
        <Sheet title leave=t!("cancel") answer>
            <p id="dialog-warning">{warning}</p>
        </Sheet>
    }
}

/// It stays open, as Settings does, to say what the import added.
#[component]
fn Import() -> impl IntoView {
    let state = State::expect();
    let import = move |_| state.files.import_chosen(state);
    let answer = move || view! { <button type="button" class="main" data-once on:click=import>{t!("import")}</button> };
    view! {
        <Sheet title=t!("import-title") leave=t!("close") answer>
            <p id="dialog-warning">{t!("import-warning")}</p>
        </Sheet>
    }
}

/// The help's own table of keys. Focus starts on it, so that a reader begins at its top.
#[component]
fn Keys() -> impl IntoView {
    let table = document().query_selector("#help table").ok().flatten().map(|table| table.outer_html());
    view! {
        <Sheet title=t!("keys") leave=t!("close")>
            <div tabindex="0" role="document" inner_html=table />
        </Sheet>
    }
}
