//! The root component, and what it keeps in step outside its own markup.

use leptos::ev;
use leptos::prelude::*;
use leptos_router::components::Router;
use minesweeper::app::input::KeyUse;
use minesweeper::app::intent::Intent;
use minesweeper::app::settings::{Switch, Theme};
use minesweeper::app::storage::{LocalKey, StorageNews, Stored};
use minesweeper::app::text::Language;
use minesweeper::deal::Kind;

use super::address::Address;
use super::browser::{dom, keys, world};
use super::components::{Board, Dialogs, Dock, Extras, Header, Toolbar};
use super::language::{self, Translated};
use super::state::State;
use super::views::Stage;
use super::{double_press, file_opener, pointer_keys};

/// The solver waits this long, so that the page's own files and first frame come before it.
const SOLVER_DELAY_MILLIS: u32 = 300;

#[component]
pub fn App(stored: Option<Stored>, language: Language) -> impl IntoView {
    let state = State::new(language);
    provide_context(state);
    if let Some(stored) = stored {
        state.dispatch(Intent::Restore(Box::new(stored)));
    }
    language::follow(state);
    world::follow_device();
    double_press::guard();
    pointer_keys::listen(state);
    file_opener::listen_for_drops(state);
    listen_to_window(state);
    follow_state(state);

    let fit = move || state.fit.get();
    view! {
        <Router>
            <Address />
        </Router>
        <div
            class="app"
            class:learning=move || state.game.read().stage == Stage::Learning
            class:actions-on-left=move || state.is_on(Switch::ActionsOnLeft)
            style:--cell=move || fit().map(|fit| format!("{}px", fit.cell_pixels))
            style:--across=move || fit().map(|fit| fit.across.to_string())
            style:--down=move || fit().map(|fit| fit.down.to_string())
        >
            <Translated><Header /></Translated>
            <div class="game">
                <Translated><Toolbar /></Translated>
                <Board />
                <Translated><Dock /></Translated>
            </div>
            <Translated><Extras /></Translated>
        </div>
        <Dialogs />
    }
}

fn listen_to_window(state: State) {
    window_event_listener(ev::keydown, move |event| {
        if state.dialog.get_untracked().is_some() || event.default_prevented() {
            return;
        }
        let used = keys::read(&event, |key| state.read(|model| key.on_page(model.play())));
        if used != KeyUse::LeftToBrowser && !keys::is_for_text_field(&event) {
            keys::act(&event, used, state);
        }
    });
    window_event_listener(ev::storage, move |event| {
        // There is no key where all were cleared.
        if event.key().is_none_or(|key| key == LocalKey::Settings.name()) {
            state.dispatch(Intent::Storage(StorageNews::SettingsChanged(event.new_value())));
        }
    });
    // An idle page has no timer, so it learns of a new date, and of the time to the next, as it comes back.
    dom::capture("visibilitychange", move |_| state.today.set(world::today()));
    // `boot.js` sends these two.
    window_event_listener_untyped("nooffline", move |_| {
        state.dispatch(Intent::Storage(StorageNews::NoOfflineCopy))
    });
    window_event_listener_untyped("offlinechange", move |_| {
        state.works_offline.set(dom::root().get_attribute("data-offline").as_deref() == Some("ready"));
    });
}

fn follow_state(state: State) {
    Effect::new(move || {
        let theme = match state.settings.read().theme() {
            Theme::System => "system",
            Theme::Light => "light",
            Theme::Dark => "dark",
            Theme::Classic => "classic",
        };
        _ = dom::root().set_attribute("data-theme", theme);
    });
    // `boot.js` installs, updates and removes the offline copy by this.
    Effect::new(move || {
        let memory = match (state.storage.read().is_on, state.is_between_games.get()) {
            (false, _) => "off",
            (true, false) => "on",
            (true, true) => "between-games",
        };
        _ = dom::root().set_attribute("data-memory", memory);
    });
    // The live region is in `index.html`, since a reader often ignores one that arrives with its text.
    let announcer = document().get_element_by_id("announcer");
    Effect::new(move || {
        let spoken = state.spoken.read();
        announcer.iter().for_each(|announcer| announcer.set_text_content(Some(&spoken)));
    });
    // A signal lets go of disposed components only when it is written, which these two may never be.
    Effect::new(move || {
        state.last_game.track();
        state.settings.notify();
        state.race.notify();
    });
    // On a no-guess board the solver loads while the player picks a first cell.
    let needs_solver = Memo::new(move |_| state.game.read().board.kind == Kind::NoGuess);
    Effect::new(move || {
        if needs_solver.get() {
            state.solver().load();
        }
    });
    gloo_timers::callback::Timeout::new(SOLVER_DELAY_MILLIS, move || state.solver().load()).forget();
}
