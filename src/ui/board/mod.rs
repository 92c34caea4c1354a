//! The minefield.

mod cursor;
mod events;
mod painter;
mod stamps;

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::*;
use minesweeper::app::intent::Intent;
use minesweeper::app::model::Model;
use wasm_bindgen::JsCast;

use super::browser::dom;
use super::page::Page;
use super::tag::{Tag, tag};
use super::widgets::{button, part};
use painter::Painter;

/// Orca does not speak a grid's description, so the key help stands before it as text.
pub fn before_grid(page: Page) -> Tag {
    let help = "Arrow keys move, Enter opens, F flags, N goes to the next number, and ? lists every key.";
    tag("div.before-grid")
        .child(button(page, "Using a touch screen reader? Ask before opening", Intent::TouchReaderMode))
        .child(tag("p.unseen").text(help))
}

pub fn board(page: Page) -> Tag {
    let grid = tag("div").attr("role", "grid").attr("aria-label", "Minefield");
    let painter = Rc::new(RefCell::new(Painter::new(grid.element())));
    events::listen(page, &grid.element(), Rc::clone(&painter));
    dom::watch(move || {
        let aim = page.pending.write_value().aim.take();
        // Focusing fires `focusin` at once, and its handler needs the model and the painter free.
        let cursor = page.follow(|model| painter.borrow_mut().paint(model));
        cursor.aim(aim);
    });
    tag("div.field").child(tag("div.frame").child(grid)).child(part(
        page,
        page.when(Model::is_paused),
        pause_panel,
    ))
}

fn pause_panel(page: Page) -> Tag {
    let resume =
        button(page, "Resume", Intent::Resume).attr("class", "main").focused().on("keydown", move |event| {
            if matches!(events::key_to_intent(page, event.unchecked_ref()), Some(Some(Intent::Pause))) {
                page.send(Intent::Resume);
            }
        });
    tag("div.paused").child(tag("div").child(tag("p").text("Paused")).child(resume))
}
