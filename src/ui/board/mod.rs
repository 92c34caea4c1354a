//! The minefield.

mod events;
mod painter;

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::*;
use minesweeper::app::intent::Intent;
use minesweeper::app::model::Model;
use web_sys::KeyboardEvent;

use super::browser::dom;
use super::page::Page;
use super::widgets::{Button, button, when};
use painter::Painter;

pub fn board(page: Page) -> AnyView {
    let mut painter = None;
    dom::watch(move || {
        let painter = painter.get_or_insert_with(|| {
            let grid = dom::find("[role=grid]").expect("the grid is mounted before effects run");
            let painter = Rc::new(RefCell::new(Painter::new(grid.clone())));
            events::listen(page, &grid, Rc::clone(&painter));
            painter
        });
        let aim = page.pending.write_value().aim.take();
        // Focusing fires `focusin` at once, and its handler needs the model and the painter free.
        let cursor = page.follow(|model| painter.borrow_mut().paint(model));
        cursor.aim(aim);
    });
    view! {
        <div class="before-grid">
            {button(page, "Using a touch screen reader? Ask before opening", Intent::TouchReaderMode)}
            <p class="unseen">"Arrow keys move, Enter opens, F flags, N goes to the next number, and ? lists every key."</p>
        </div>
        <div class="field">
            <div class="frame"><div role="grid" aria-label="Minefield"></div></div>
            {when(page, page.flag(Model::is_paused), pause_panel)}
        </div>
    }
    .into_any()
}

fn pause_panel(page: Page) -> AnyView {
    dom::watch(|| _ = dom::find(".paused button").map(|resume| resume.focus()));
    let on_key = move |event: KeyboardEvent| {
        if events::key_to_intent(page, &event) == Some(Some(Intent::Pause)) {
            page.send(Intent::Resume);
        }
    };
    view! {
        <div class="paused" on:keydown=on_key>
            <div>
                <p>"Paused"</p>
                {Button::new(page, "Resume", Intent::Resume).main(page.flag(|_| true)).view()}
            </div>
        </div>
    }
    .into_any()
}
