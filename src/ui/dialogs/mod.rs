//! The page's one `<dialog>`, which holds whatever the model has open.

mod custom;
mod settings;

use leptos::prelude::*;
use minesweeper::app::intent::{Dialog, Gesture, Intent, Survey, Travel};
use minesweeper::app::model::Model;
use minesweeper::app::speech::words;
use minesweeper::game::Face;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use super::browser::dom;
use super::page::Page;
use super::widgets::button;

fn element() -> Option<HtmlDialogElement> {
    dom::find("dialog").map(JsCast::unchecked_into)
}

/// Closing gives focus back to whatever opened the dialog, so it must come before the board takes it.
pub fn close() {
    if let Some(dialog) = element() {
        dialog.close();
    }
}

pub fn dialog(page: Page) -> AnyView {
    let open = page.derive(Box::new(Model::dialog));
    let content = move || open.get().map(|dialog| untrack(|| content(page, dialog)));
    // The event is queued, and by the time it comes another dialog may be open.
    let on_close = move |_: web_sys::Event| {
        if element().is_some_and(|dialog| !dialog.open()) && page.peek(Model::dialog).is_some() {
            page.send(Intent::CloseDialog);
        }
    };
    view! { <dialog aria-labelledby="dialog-title" on:close=on_close>{content}</dialog> }.into_any()
}

fn content(page: Page, dialog: Dialog) -> AnyView {
    dom::watch(|| {
        close();
        _ = element().map(|dialog| dialog.show_modal());
    });
    match dialog {
        Dialog::Custom => custom::form(page),
        Dialog::Settings => settings::settings(page),
        Dialog::Keys => keys(page),
        Dialog::Ask => ask(page),
    }
}

fn sheet(page: Page, title: String, body: AnyView, buttons: Vec<AnyView>) -> AnyView {
    view! {
        <h2 id="dialog-title">{title}</h2>
        {body}
        <p id="dialog-notice" role="alert">{page.text(|model| model.dialog_notice().into())}</p>
        <div class="buttons">{buttons}</div>
    }
    .into_any()
}

fn keys(page: Page) -> AnyView {
    let table = dom::find("#help table").map(|table| table.outer_html()).unwrap_or_default();
    // Focus starts on the list, so that a reader begins at its top.
    let body = view! { <div class="key-list" tabindex="0" role="document" inner_html=table></div> }.into_any();
    sheet(page, "Keys".into(), body, vec![button(page, "Close", Intent::CloseDialog)])
}

fn ask(page: Page) -> AnyView {
    let (cell, face) = page.peek(|model| (model.cursor(), model.game().face(model.cursor())));
    let moves: &[_] = match face {
        Face::Hidden => &[("Open", Gesture::Open), ("Flag", Gesture::Flag)],
        Face::Flag => &[("Remove flag", Gesture::Flag)],
        _ => &[("Chord", Gesture::Chord)],
    };
    let moves = moves.iter().map(|&(label, gesture)| (label, Intent::Press(gesture, cell)));
    let others = [
        ("Around", Intent::Read(Survey::Around)),
        ("Next number", Intent::Go(Travel::NextNumber)),
        ("Status", Intent::Read(Survey::Status)),
    ];
    let choices: Vec<AnyView> = moves.chain(others).map(|(label, intent)| button(page, label, intent)).collect();
    let title = words::capitalised(format!("{}, {}", words::face(face), words::place(cell)));
    let body = view! { <div class="choices">{choices}</div> }.into_any();
    sheet(page, title, body, vec![button(page, "Cancel", Intent::CloseDialog)])
}
