//! What follows the model but draws nothing: storage, the offline copy and the solver's start.

use leptos::prelude::window;
use minesweeper::app::intent::Intent;
use minesweeper::app::model::Model;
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
}

pub fn bind(page: Page, root: Tag) -> Tag {
    root.bind(page.when(Model::remembers), |_, on| storage::keep_offline(on.is_some()))
        .bind(page.when(Model::is_between_games), |_, on| storage::allow_update(on.is_some()))
        // The solver can load while the player picks a first cell.
        .bind(page.when(|model| model.board().kind == Kind::NoGuess), move |_, on| {
            if on.is_some() {
                page.with_solver(|solver| _ = solver.start());
            }
        })
}
