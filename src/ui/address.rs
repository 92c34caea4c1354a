//! The address bar: links come in through the router, and leave through it.

use leptos::ev;
use leptos::prelude::*;
use leptos::task::{spawn_local, tick};
use leptos_router::NavigateOptions;
use leptos_router::hooks::{use_location, use_navigate};
use leptos_router::location::State as EntryState;
use minesweeper::app::model::{Intent, Start};
use minesweeper::app::opening::{AddressSource, OpeningIntent};
use minesweeper::link::looks_foreign;

use super::back::{self, CoverEntry, Traversal};
use super::browser::local_storage;
use super::effect::effect;
use super::state::State;

/// Any fragment is a link, but for those that lead to the help's headings.
fn is_link(hash: &str) -> bool {
    let id = hash.trim_start_matches('#');
    let is_help = |part: web_sys::Element| part.closest("#help").is_ok_and(|help| help.is_some());
    !id.is_empty() && !document().get_element_by_id(id).is_some_and(is_help)
}

/// The part of the address that asks for a board: the fragment, or else another program's query.
fn link_in(hash: &str) -> Option<String> {
    is_link(hash)
        .then(|| hash.into())
        .or_else(|| location().search().ok().filter(|query| looks_foreign(query)))
}

/// What the browser knows as the page opens. The history entry is read only now.
pub fn read_start() -> Start {
    Start {
        link: link_in(&location().hash().unwrap_or_default()),
        tab_memory: back::kept_memory(),
        keys: local_storage::read(),
    }
}

/// Draws nothing. It keeps the address bar and the tab's history entries in step with the model.
#[component]
pub fn Address() -> impl IntoView {
    let (state, hash, navigate) = (State::expect(), use_location().hash, use_navigate());
    let wanted = move || state.address.get().flatten().map(|fragment| format!("#{fragment}"));
    // The router reports the page's own change of address as it does the player's.
    let written = StoredValue::new(None::<String>);
    let entry = StoredValue::new(CoverEntry::current());
    let on_change = move |hash: &String| {
        // The entry under a cover may hold the link of a board that the player has left since. The router reports
        // it before the listener below has heard of the pop.
        let is_uncovered = entry.get_value().traversal() != Traversal::Elsewhere;
        if written.write_value().take().as_ref() == Some(hash) || is_uncovered {
            return;
        }
        state.dispatch(OpeningIntent::LeaveLink);
        if is_link(hash) && untrack(wanted).as_ref() != Some(hash) {
            state.dispatch(OpeningIntent::Link(hash.clone(), AddressSource::AddressBar));
        }
    };
    let mut is_first = true;
    effect(move || {
        let hash = hash.get();
        if !std::mem::take(&mut is_first) {
            untrack(|| on_change(&hash));
        }
    });
    // A raw `replaceState` would leave the router's copy stale, and the same link would not open twice.
    let write = move |wanted: Option<String>| {
        let hash = hash.get_untracked();
        if wanted.as_ref().map_or_else(|| link_in(&hash).is_some(), |wanted| *wanted != hash) {
            let query = location().search().ok().filter(|query| !looks_foreign(query));
            let path = location().pathname().unwrap_or_default() + &query.unwrap_or_default();
            let options = NavigateOptions {
                resolve: false,
                replace: true,
                scroll: false,
                state: EntryState::new(Some(back::entry_state(&state.tab_memory.read_untracked()))),
            };
            let fragment = wanted.unwrap_or_default();
            written.set_value(Some(fragment.clone()));
            navigate(&(path + &fragment), options);
        }
    };
    let write = StoredValue::new_local(write);
    // The browser's move to another entry would undo the address, so it is written once that is over.
    let write_address = move || {
        if state.address.read().is_some() && !entry.get_value().is_moving() {
            write.read_value()(wanted());
        }
    };
    effect(write_address);
    let keep_memory = move || {
        let memory = state.tab_memory.read();
        if !entry.get_value().is_moving() {
            back::keep_memory(&memory);
        }
    };
    effect(keep_memory);

    effect(move || entry.write_value().follow(state.guards_back.get()));
    window_event_listener(ev::popstate, move |_| {
        let traversal = entry.get_value().traversal();
        entry.set_value(if traversal == Traversal::Back { CoverEntry::Ahead } else { CoverEntry::current() });
        back::restore_scroll_again();
        untrack(keep_memory);
        if traversal == Traversal::Back {
            state.dispatch(Intent::Back);
        }
        if traversal != Traversal::Elsewhere {
            untrack(write_address);
        }
        // A link that came with the entry opens first, and may uncover the game.
        spawn_local(async move {
            tick().await;
            entry.write_value().follow(state.guards_back.get_untracked());
        });
    });
}
