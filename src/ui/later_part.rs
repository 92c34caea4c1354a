//! What the later part adds to the page: storage, the rest of the model, and the panels with their styles.

use leptos::ev;
use leptos::prelude::*;
use minesweeper::app::keys;
use minesweeper::app::model::{Intent, LaterIntent, Start};
use minesweeper::app::settings::Settings;
use minesweeper::app::storage::{StorageIntent, StorageNews};

use super::browser::install::Installer;
use super::browser::{dom, environment, local_storage};
use super::effect::effect;
use super::state::State;
use super::{components, pinch, pointer_keys, pointer_path, wake_lock};

/// The solver waits this long, so that the page's own files and first frame come before it.
const SOLVER_DELAY_MILLIS: u32 = 300;

const STYLES: [&str; 13] = [
    include_str!("../../style/later/map.css"),
    include_str!("../../style/later/marks.css"),
    include_str!("../../style/later/probabilities.css"),
    include_str!("../../style/later/result-card.css"),
    include_str!("../../style/later/race.css"),
    include_str!("../../style/later/standings.css"),
    include_str!("../../style/later/review.css"),
    include_str!("../../style/later/chart.css"),
    include_str!("../../style/later/dialogs.css"),
    include_str!("../../style/later/history.css"),
    include_str!("../../style/later/menus.css"),
    include_str!("../../style/later/lessons.css"),
    include_str!("../../style/later/classic.css"),
];

pub struct LaterPart {
    /// The page needs its language before anything else.
    pub read_settings: fn(&Start) -> Option<Settings>,
    pub join: fn(State),
}

pub fn prepare() -> LaterPart {
    LaterPart { read_settings: Start::settings, join }
}

fn join(state: State) {
    dom::adopt_styles(&STYLES.concat());
    state.complete(components::draw_panel);
    state.dispatch(LaterIntent::Arrived);
    state.owner.with(|| {
        provide_context(Installer::listen());
        follow_storage(state);
        follow_keys(state);
        pointer_keys::listen(state);
        pointer_path::listen(state);
        pinch::listen(state);
        wake_lock::follow_clock(state);
        wake_at_midnight(state);
        effect(move || {
            if let Some(file) = state.dropped_file.get() {
                state.browser().later().files.clone().open(file);
            }
        });
    });
    gloo_timers::callback::Timeout::new(SOLVER_DELAY_MILLIS, move || state.browser().later().solver.load())
        .forget();
}

/// An idle page has no other timer, and a new day brings a new Daily.
fn wake_at_midnight(state: State) {
    let on_time = move || {
        state.dispatch(Intent::Tick);
        wake_at_midnight(state);
    };
    gloo_timers::callback::Timeout::new(environment::minutes_to_tomorrow().max(1) * 60_000, on_time).forget();
}

/// The help is plain HTML, so its list of keys is written into it.
fn follow_keys(state: State) {
    let shown = Memo::new(move |_| (state.settings.read().keys().clone(), state.language.get()));
    effect(move || {
        let html = keys::list_html(&shown.read().0);
        if let Some(list) = document().get_element_by_id("key-list") {
            list.set_inner_html(&html);
        }
    });
}

fn follow_storage(state: State) {
    let report = move |news| state.dispatch(StorageIntent::News(news));
    window_event_listener(ev::storage, move |_| report(StorageNews::Keys(local_storage::read())));
    // A page that was put away may have missed a change. Its timers stop too, so it learns of a new date too.
    dom::capture("visibilitychange", move |_| report(StorageNews::Keys(local_storage::read())));
    // `boot.js` sends these two.
    window_event_listener_untyped("nooffline", move |_| report(StorageNews::NoOfflineCopy));
    window_event_listener_untyped("offlinechange", move |_| {
        report(StorageNews::WorksOffline(
            dom::root().get_attribute("data-offline").as_deref() == Some("ready"),
        ));
    });
    // `boot.js` installs, updates and removes the offline copy by this.
    effect(move || {
        let memory = match state.later().storage.with(|storage| (storage.is_on, storage.is_between_games)) {
            (false, _) => "off",
            (true, false) => "on",
            (true, true) => "between-games",
        };
        _ = dom::root().set_attribute("data-memory", memory);
    });
}
