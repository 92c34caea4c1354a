//! The page's one `<dialog>`, which holds whatever the model has open.

mod ask;
mod custom;
mod history;
mod learn;
mod level;
mod more;
mod own_keys;
mod race;
mod settings;
mod sheet;

use std::mem::discriminant;

use leptos::html;
use leptos::prelude::*;
use minesweeper::app::keys;
use minesweeper::app::layers::{Dialog, LayerIntent, ReviewIntent};
use minesweeper::app::model::Intent;
use minesweeper::app::storage::StorageIntent;
use minesweeper::app::text::words;
use minesweeper::app::view::DialogView;
use minesweeper::t;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlDialogElement, HtmlElement, KeyboardEvent};

use super::statistics::ExpandedStatistics;
use crate::ui::browser::dom;
use crate::ui::components::controls::Button;
use crate::ui::components::translated::{Translated, anew};
use crate::ui::components::working::Working;
use crate::ui::effect::effect;
use crate::ui::state::State;
use ask::Ask;
use custom::Custom;
use history::History;
use learn::Learn;
use level::Levels;
use more::More;
use race::{AskName, AskWhoPlayed, Standings};
use settings::Settings;
use sheet::Sheet;

/// The `<dialog>` element, with the content of whichever dialog is on top.
#[component]
pub fn Dialogs() -> impl IntoView {
    let (state, element) = (State::expect(), NodeRef::<html::Dialog>::new());
    let kind =
        Memo::new(move |_| state.later().dialog.read().as_ref().map(|open| discriminant(&open.content)));
    // From one dialog to the next it stays open, since closing it makes the browser restyle every cell.
    effect(move || match (kind.get(), element.get()) {
        (Some(_), Some(element)) => leptos::task::spawn_local(async move { show(&element, state) }),
        (None, Some(element)) => element.close(),
        (_, None) => {}
    });
    // The browser would close it at once but say so a frame later, and a key in between would be lost.
    let on_key = move |event: KeyboardEvent| {
        if event.key() == "Escape" && !event.is_composing() {
            event.prevent_default();
            state.dispatch(LayerIntent::CloseDialog);
        }
    };
    // Android's Back closes it too. The event is queued, and by the time it comes another dialog may be open.
    let on_close = move |_| {
        if element.get_untracked().is_some_and(|element| !element.open()) && kind.get_untracked().is_some() {
            state.dispatch(LayerIntent::CloseDialog);
        }
    };
    // The backdrop's events go to the dialog itself. A drag that only ends out there closes nothing.
    let is_outside = |event: &Event| event.target() == event.current_target();
    let began_outside = StoredValue::new(false);
    view! {
        <dialog
            node_ref=element
            class:beside-cell=move || state.dialog.get() == Some(Dialog::Ask)
            aria-labelledby="dialog-title"
            aria-describedby="dialog-warning"
            on:keydown=on_key
            on:close=on_close
            on:pointerdown=move |event| began_outside.set_value(is_outside(&event))
            on:click=move |event| {
                if is_outside(&event) && began_outside.get_value() {
                    state.dispatch(LayerIntent::CloseDialog);
                }
            }
        >
            <Translated>
                {anew(move || {
                    kind.track();
                    untrack(|| state.later().dialog.get().map(|open| content(open.content)).into_any())
                })}
            </Translated>
            <Working />
        </dialog>
    }
}

/// Opens the dialog, and gives focus to the control that asks for it, or else its first. A browser would
/// give it to a body that scrolls.
///
/// On a touch screen the title takes it, since iOS would open a list or zoom to a field. A cell's dialog is played
/// from its first button.
fn show(dialog: &HtmlDialogElement, state: State) {
    if !dialog.open() {
        _ = dialog.show_modal();
    }
    let is_shown = |control: &HtmlElement| control.offset_parent().is_some();
    let by_touch =
        state.room.get_untracked().has_touch_screen && state.dialog.get_untracked() != Some(Dialog::Ask);
    let controls = dom::all(
        dialog,
        if by_touch { "h2" } else { ":is(button, input, select, summary, [tabindex]):not(:disabled, h2)" },
    );
    if let Some(control) =
        dom::all(dialog, "[data-start]").chain(controls).map(JsCast::unchecked_into).find(is_shown)
    {
        dom::focus_in_place(&control);
    }
}

fn content(dialog: DialogView) -> AnyView {
    let confirm =
        |title, warning, answer, intent: Intent| view! { <Confirm title warning answer intent /> }.into_any();
    match dialog {
        DialogView::Level => view! { <Levels /> }.into_any(),
        DialogView::More => view! { <More /> }.into_any(),
        DialogView::Standings(first) => view! { <Standings first /> }.into_any(),
        DialogView::Statistics => view! {
            <Sheet title=t!("more-statistics") leave=t!("close")>
                <ExpandedStatistics />
            </Sheet>
        }
        .into_any(),
        DialogView::Name { is_copied } => view! { <AskName is_copied /> }.into_any(),
        DialogView::PlayedAlready => view! { <AskWhoPlayed /> }.into_any(),
        DialogView::Custom(setup) => view! { <Custom setup /> }.into_any(),
        DialogView::Settings(first) => view! { <Settings first=*first /> }.into_any(),
        DialogView::Keys => view! { <Keys /> }.into_any(),
        DialogView::Help => view! { <Help /> }.into_any(),
        DialogView::Learn { completed, costs_best_time } => {
            view! { <Learn completed costs_best_time /> }.into_any()
        }
        DialogView::Ask(first) => view! { <Ask first /> }.into_any(),
        DialogView::Import => view! { <Import /> }.into_any(),
        DialogView::ImportReport => view! {
            <Sheet title=t!("import") leave=t!("close")>
                {None::<String>}
            </Sheet>
        }
        .into_any(),
        DialogView::History(first) => view! { <History first=*first /> }.into_any(),
        DialogView::Spoiler => confirm(
            t!("spoiler-title"),
            t!("spoiler-warning"),
            t!("spoiler-answer"),
            ReviewIntent::WatchGhostAnyway.into(),
        ),
        DialogView::Forget => confirm(
            t!("forget-title"),
            t!("forget-warning"),
            t!("forget-answer"),
            StorageIntent::Forget.into(),
        ),
        DialogView::ResetHistory(category) => confirm(
            t!("history-reset-title", level = words::category(category)),
            t!("history-reset-warning"),
            t!("history-reset-answer"),
            Intent::ResetHistory(category),
        ),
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

/// Asks whether to import a file. The report then takes its place.
#[component]
fn Import() -> impl IntoView {
    let state = State::expect();
    let import = move |_| state.browser().later().files.clone().import_latest();
    let answer = move || {
        view! {
            <button type="button" class="main" data-once on:click=import>
                {t!("import")}
            </button>
        }
    };
    view! {
        <Sheet title=t!("import-title") leave=t!("close") answer>
            <p id="dialog-warning">{t!("import-warning")}</p>
        </Sheet>
    }
}

/// The list of keys. Focus starts on it, so that a reader begins at its top.
#[component]
fn Keys() -> impl IntoView {
    view! {
        <Sheet title=t!("keys") leave=t!("close")>
            <div tabindex="0" role="document" aria-label=t!("keys")>
                <table inner_html=keys::list_html(State::expect().settings.read_untracked().keys()) />
            </div>
        </Sheet>
    }
}

/// A copy of the page's own help, which is plain HTML under the game. The ids stay with the original.
#[component]
fn Help() -> impl IntoView {
    let html =
        document().get_element_by_id("help").map(|help| help.inner_html().replace(" id=", " data-id="));
    view! {
        <Sheet title=t!("how-to-play") leave=t!("back-to-game")>
            <div class="help" tabindex="0" role="document" aria-label=t!("how-to-play") inner_html=html />
        </Sheet>
    }
}
