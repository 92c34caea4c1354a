//! What follows the model but draws nothing: storage, the offline copy and the solver's start.

use leptos::prelude::{document, window};
use minesweeper::app::intent::Intent;
use minesweeper::deal::Kind;
use web_sys::Event;

use super::browser::{dom, storage};
use super::page::Page;
use super::tag::Tag;

pub fn follow_storage(page: Page) {
    let read_storage = move || page.send(Intent::Stored(storage::read()));
    read_storage();
    // A page in the back-forward cache hears no storage events.
    for name in ["storage", "pageshow"] {
        dom::listen(&window(), name, move |_: Event| read_storage());
    }
    dom::listen(&document(), "visibilitychange", move |_: Event| page.send(Intent::TabSwitched));
}

pub fn bind(page: Page, root: Tag) -> Tag {
    // `boot.js` installs, updates and removes the offline copy by this.
    let memory = page.text(|model| match model.remembers() {
        true if model.is_between_games() => "between-games".into(),
        true => "on".into(),
        false => "off".into(),
    });
    dom::listen(&window(), "nooffline", move |_: Event| page.send(Intent::NoOfflineCopy));
    root.live_attr("data-memory", memory)
        // The solver can load while the player picks a first cell.
        .bind(page.when(|model| model.board().kind == Kind::NoGuess), move |_, on| {
            if on.is_some() {
                page.with_solver(|solver| _ = solver.start());
            }
        })
}
