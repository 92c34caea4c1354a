//! The root component, and what it keeps in step outside its own markup.

use leptos::ev;
use leptos::prelude::*;
use leptos_router::components::Router;
use minesweeper::app::gesture::Gesture;
use minesweeper::app::keys::KeyUse;
use minesweeper::app::layers::Dialog;
use minesweeper::app::model::{Intent, Start};
use minesweeper::app::settings::{Switch, Theme};
use minesweeper::app::translation::Translation;
use minesweeper::app::view::Mode;
use minesweeper::grid::Cell;

use wasm_bindgen::JsCast;

use super::address::Address;
use super::browser::{dom, environment, file_opener, keys};
use super::components::{Board, Dock, Header, Later, QuietTools, Toolbar, Translated, Working};
use super::effect::effect;
use super::later_part::LaterPart;
use super::panel::Panel;
use super::state::State;
use super::{double_press, later};

/// The whole page: the header, the toolbar, the board, what lies beside it, and the dialog.
#[component]
pub fn App(
    /// The later part, where the page has waited for it.
    later_part: Option<LaterPart>,
    translation: Translation,
    start: Start,
    /// The cell that was pressed while the page loaded.
    early_press: Option<Cell>,
) -> impl IntoView {
    let state = State::new(translation);
    provide_context(state);
    match later_part {
        Some(later_part) => (later_part.join)(state),
        None => leptos::task::spawn_local(later::keep_fetching(state)),
    }
    state.dispatch(start);
    if let Some(cell) = early_press {
        state.dispatch(Intent::Press(Gesture::Open, cell));
    }
    // What a key means depends on what is on show.
    dom::capture("keydown", move |_| state.finish_drawing());
    environment::follow_device();
    keys::follow_pointer();
    double_press::guard();
    file_opener::listen_for_drops(move |file| state.dropped_file.set(Some(file)));
    listen_to_window(state);
    follow_state(state);

    let fit = move || state.fit.get();
    view! {
        <Router>
            <Address />
        </Router>
        <div
            class="app"
            class:overlaid=move || matches!(state.game.read().mode, Mode::Reviewing | Mode::Learning)
            class:reviewing=move || state.game.read().mode == Mode::Reviewing
            class:asking-cell=move || state.dialog.get() == Some(Dialog::Ask)
            class:mapped=move || state.has_map()
            class:actions-on-left=move || state.is_on(Switch::ActionsOnLeft)
            style:--cell=move || fit().map(|fit| format!("{}px", fit.cell_pixels))
            style:--across=move || fit().map(|fit| fit.across.to_string())
            style:--down=move || fit().map(|fit| fit.down.to_string())
        >
            <Translated>
                <Header />
            </Translated>
            <div class="game">
                <Translated>
                    <Toolbar />
                </Translated>
                <Board />
                <Translated>
                    <Dock />
                    <QuietTools />
                </Translated>
            </div>
        </div>
        <Later panel=Panel::Dialogs />
        <Working />
    }
}

fn listen_to_window(state: State) {
    window_event_listener(ev::keydown, move |event| {
        if state.dialog.read_untracked().is_some() || event.default_prevented() {
            return;
        }
        let used =
            state.read_key(&event, |key, choices| key.on_page(choices, state.game.read_untracked().mode));
        if used != KeyUse::LeftToBrowser && !keys::is_for_text_field(&event) && !keys::is_for_control(&event)
        {
            state.press_key(&event, used);
        }
    });
    // The grid would take Space for a press on its cell, so this hears it first. Any other control keeps the key.
    dom::capture("keydown", move |event| {
        let from = state.result.read_untracked().as_ref().and_then(|result| result.space_plays_again_at);
        let is_free = dom::focused().is_none_or(|focused| focused.matches("[role^=grid]").unwrap_or(false));
        let is_space = keys::read(event.unchecked_ref(), |key| {
            key.name == " " && !key.is_repeat && !key.control && !key.alt_or_meta
        });
        if is_space && is_free && from.is_some_and(|from| environment::now() >= from) {
            event.prevent_default();
            state.dispatch(Intent::PlayAgain);
        }
    });
    // `boot.js` sends this.
    window_event_listener_untyped("newrelease", move |_| state.dispatch(Intent::NewRelease));
}

fn follow_state(state: State) {
    effect(move || {
        let theme = match state.settings.read().theme() {
            // `outline.js` has set the kept theme, which the model has yet to read.
            Theme::System if state.game.read().mode == Mode::Waiting => return,
            Theme::System => "system",
            Theme::Light => "light",
            Theme::Dark => "dark",
            Theme::Classic => "classic",
        };
        _ = dom::root().set_attribute("data-theme", theme);
    });
    // The live region is in `index.html`, since a reader often ignores one that arrives with its text.
    let announcer = document().get_element_by_id("announcer");
    let spoken = Memo::new(move |_| state.spoken.get());
    effect(move || {
        let spoken = spoken.read();
        if let Some(announcer) = &announcer {
            announcer.set_text_content(Some(&spoken));
        }
    });
}
