//! The page: Leptos components that draw the view, and the browser's side of the model's commands.

mod address;
mod app;
mod back;
mod browser;
mod cells;
mod components;
mod double_press;
mod effect;
mod focus;
mod later;
mod later_part;
mod outline;
mod panel;
mod pointer_keys;
mod pointer_path;
mod pointers;
mod signals;
mod state;

use leptos::mount::mount_to;
use leptos::prelude::*;
use minesweeper::app::language::Language;
use minesweeper::app::translation::Translation;
use minesweeper::t;
use wasm_bindgen::JsCast;

use app::App;
use browser::texts::Texts;
use browser::{environment, local_storage};

pub fn mount() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        // An open dialog would cover the message, and can no longer close.
        if let Some(dialog) = document().query_selector("dialog").ok().flatten() {
            dialog.remove();
        }
        if let Some(failure) = document().get_element_by_id("failure") {
            failure.set_text_content(Some(&t!("stopped")));
            failure.scroll_into_view();
        }
    }));
    wasm_bindgen_futures::spawn_local(async {
        // A remembered game, or another program's board, must be the first that the player sees.
        let later_part = if local_storage::read().is_remembering() || address::is_foreign() {
            later::fetch(later::OPENING_PATIENCE_MILLIS).await
        } else {
            None
        };
        // Nor may the controls show in English first.
        let (settings, browsers) = (
            later_part.as_ref().map(|later_part| later_part.settings.clone()).unwrap_or_default(),
            environment::languages(),
        );
        let language = Texts::fetch(Language::choose(settings.language(), &browsers)).await.apply();
        let translation = Translation::new(browsers, &settings, language);
        let Some(root) = document().get_element_by_id("app") else { return };
        let early_press = outline::pressed_cell();
        // The outline that stood in for the game goes in the same frame as the game comes.
        root.set_text_content(None);
        mount_to(root.unchecked_into(), move || view! { <App later_part translation early_press /> })
            .forget();
    });
}
