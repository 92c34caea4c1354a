//! Components and browser adapters. They turn events into intents and draw the model.

mod address;
mod bars;
mod board;
mod browser;
mod dialogs;
mod page;
mod tools;
mod widgets;

use leptos::prelude::*;
use leptos_router::components::Router;
use minesweeper::app::intent::Intent;
use minesweeper::app::settings::{CELL_SIZES, THEMES};
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use browser::dom;
use page::Page;

pub fn mount() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        if let Some(failure) = document().get_element_by_id("failure") {
            failure.set_text_content(Some("The game has stopped on a fault of its own. Reload the page to play on."));
        }
    }));
    let Some(root) = document().get_element_by_id("app") else { return };
    // The outline that stood in for the game goes in the same frame as the game comes.
    root.set_text_content(None);
    leptos::mount::mount_to(root.unchecked_into(), || view! { <Router>{app()}</Router> }).forget();
}

fn app() -> AnyView {
    let page = Page::new();
    address::follow(page);
    apply_look(page);
    dom::listen(&window(), "keydown", move |event: KeyboardEvent| {
        if event.key() == "F2" && !event.repeat() && page.peek(|model| model.dialog().is_none()) {
            event.prevent_default();
            page.send(Intent::NewGame);
        }
    });
    view! {
        {bars::header(page)}
        <section class="game" aria-label="Game">
            {bars::status(page)}
            {board::board(page)}
            {bars::dock(page)}
        </section>
        {tools::tools(page)}
        {dialogs::dialog(page)}
        <div id="announcer" role="status" class="unseen">{page.text(|model| model.spoken().into())}</div>
    }
    .into_any()
}

/// The style sheet reads the theme, the cell size and the board's shape from the root element.
fn apply_look(page: Page) {
    let theme = page.text(|model| THEMES[usize::from(model.settings().theme)].to_ascii_lowercase());
    let cells = page.text(|model| CELL_SIZES[usize::from(model.settings().cell_size)].to_ascii_lowercase());
    dom::watch(move || {
        dom::set_attribute(&dom::root(), "data-theme", Some(&theme.get()));
        dom::set_attribute(&dom::root(), "data-cells", Some(&cells.get()));
    });
}
