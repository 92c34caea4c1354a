//! The page: Leptos components that draw the model, and the browser's side of its commands.

mod address;
mod app;
mod browser;
mod cells;
mod commands;
mod components;
mod double_press;
mod file_opener;
mod focus;
mod language;
mod pointer_keys;
mod state;
mod views;

use leptos::mount::mount_to;
use leptos::prelude::*;
use minesweeper::app::storage::Stored;
use minesweeper::t;
use wasm_bindgen::JsCast;

use app::App;
use browser::database;
use language::Texts;

pub fn mount() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        if let Some(failure) = document().get_element_by_id("failure") {
            failure.set_text_content(Some(&t!("stopped")));
        }
    }));
    wasm_bindgen_futures::spawn_local(async {
        // A remembered game must be the first that the player sees.
        let stored = database::read_stored().await;
        // Nor may the controls show in English first.
        let wanted = language::wanted(stored.as_ref().and_then(Stored::settings).as_ref());
        let language = Texts::fetch(wanted).await.apply();
        let Some(root) = document().get_element_by_id("app") else { return };
        // The outline that stood in for the game goes in the same frame as the game comes.
        root.set_text_content(None);
        mount_to(root.unchecked_into(), move || view! { <App stored language /> }).forget();
    });
}
