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
mod pinch;
mod pointer_keys;
mod pointer_path;
mod pointers;
mod signals;
mod state;
mod wake_lock;

use leptos::mount::mount_to;
use leptos::prelude::*;
use minesweeper::app::language::Language;
use minesweeper::app::settings::Settings;
use minesweeper::app::translation::Translation;
use minesweeper::t;
use wasm_bindgen::JsCast;

use app::App;
use browser::texts::Texts;
use browser::{environment, fetch};

/// How long the outline waits for the later part, and then for a language. The game goes on fetching both.
const PATIENCE_MILLIS: u32 = 1500;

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
        // The outline stays for a moment, so that the game usually comes with its own board and language.
        let start = address::read_start();
        let later_part = if start.needs_later_part() { later::fetch(PATIENCE_MILLIS).await } else { None };
        let settings = later_part.as_ref().and_then(|later_part| (later_part.read_settings)(&start));
        let browsers = environment::languages();
        let wanted = Language::choose(settings.as_ref().and_then(Settings::language), &browsers);
        let texts = fetch::within(PATIENCE_MILLIS, Texts::fetch(wanted)).await.flatten();
        let translation = Translation::new(browsers, texts.map_or(Language::ENGLISH, Texts::apply));
        let Some(root) = document().get_element_by_id("app") else { return };
        let early_press = outline::pressed_cell();
        // The outline that stood in for the game goes in the same frame as the game comes.
        root.set_text_content(None);
        mount_to(root.unchecked_into(), move || view! { <App later_part translation start early_press /> })
            .forget();
    });
}
