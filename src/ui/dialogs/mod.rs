//! The page's one `<dialog>`, which holds whatever the model has open.

mod custom;
mod history;
mod settings;

use minesweeper::app::intent::{Dialog, Gesture, Intent, Survey, Travel};
use minesweeper::app::model::Model;
use minesweeper::app::review::Control;
use minesweeper::app::speech::words;
use minesweeper::game::Face;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use super::browser::dom;
use super::page::Page;
use super::tag::{Tag, tag};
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

pub fn dialog(page: Page) -> Tag {
    let which = page.maybe(|model| model.dialog().map(|dialog| (dialog as usize).to_string()));
    let dialog = tag("dialog")
        .attr("aria-labelledby", "dialog-title")
        .attr("aria-describedby", "dialog-warning")
        .live_child(which, move |_| content(page));
    // The event is queued, and by the time it comes another dialog may be open.
    dialog.on("close", move |_| {
        if element().is_some_and(|dialog| !dialog.open()) && page.peek(Model::dialog).is_some() {
            page.send(Intent::CloseDialog);
        }
    })
}

fn content(page: Page) -> Tag {
    let content = match page.peek(Model::dialog) {
        Some(Dialog::Custom) => custom::form(page),
        Some(Dialog::Settings) => settings::settings(page),
        Some(Dialog::Keys) => keys(page),
        Some(Dialog::Ask) => ask(page),
        Some(Dialog::Spoiler) => spoiler(page),
        Some(Dialog::History) => history::history(page),
        Some(Dialog::ResetHistory) => history::reset(page),
        Some(Dialog::Forget) => settings::forget(page),
        None => tag("div"),
    };
    // One dialog can lead to another, and only opening anew moves focus into it.
    dom::watch(|| {
        close();
        _ = element().map(|dialog| dialog.show_modal());
    });
    content
}

/// A dialog's title, body, own notice and buttons. The first button, named `leave`, closes it.
fn sheet(page: Page, title: &str, body: Tag, leave: &str, main: Option<Tag>) -> Tag {
    let notice = tag("p#dialog-notice").attr("role", "alert").bind(
        page.text(|model| model.dialog_notice().into()),
        |notice, text| {
            notice.set_text_content(text);
            if text != Some("") {
                dom::scroll_to(notice);
            }
        },
    );
    let buttons = tag("div.buttons").child(button(page, leave, Intent::CloseDialog));
    let buttons = main.into_iter().fold(buttons, |buttons, main| buttons.child(main.attr("class", "main")));
    tag("div").child(tag("h2#dialog-title").text(title)).child(body).child(notice).child(buttons)
}

/// A question, with Cancel and the one answer that goes ahead.
fn confirm(page: Page, title: &str, warning: &str, answer: &str, intent: Intent) -> Tag {
    sheet(page, title, tag("p#dialog-warning").text(warning), "Cancel", Some(button(page, answer, intent)))
}

fn spoiler(page: Page) -> Tag {
    let warning =
        "Its replay shows the mines. You can still race, and your result will say that you knew them.";
    confirm(
        page,
        "Watch the ghost first?",
        warning,
        "Watch anyway",
        Intent::Review(Control::StartGhostAnyway),
    )
}

fn keys(page: Page) -> Tag {
    let table = dom::find("#help table").map(|table| table.outer_html()).unwrap_or_default();
    // Focus starts on the list, so that a reader begins at its top.
    sheet(
        page,
        "Keys",
        tag("div").attr("tabindex", "0").attr("role", "document").markup(&table),
        "Close",
        None,
    )
}

fn ask(page: Page) -> Tag {
    let (cell, face) = page.peek(|model| (model.cursor(), model.game().face(model.cursor())));
    let press = |label, gesture| button(page, label, Intent::Press(gesture, cell));
    let choices = tag("div.choices");
    let choices = match face {
        Face::Hidden => choices.child(press("Open", Gesture::Open)).child(press("Flag", Gesture::Flag)),
        Face::Flag => choices.child(press("Remove flag", Gesture::Flag)),
        _ => choices.child(press("Chord", Gesture::Chord)),
    };
    let choices = choices
        .child(button(page, "Around", Intent::Read(Survey::Around)))
        .child(button(page, "Next number", Intent::Go(Travel::NextNumber)))
        .child(button(page, "Status", Intent::Read(Survey::Status)));
    let title = words::capitalised(format!("{}, {}", words::face(face), words::place(cell)));
    sheet(page, &title, choices, "Cancel", None)
}
