//! The address bar: links come in through the router, and leave through it.

use leptos::prelude::*;
use leptos_router::NavigateOptions;
use leptos_router::hooks::{use_location, use_navigate};
use minesweeper::app::intent::Intent;
use minesweeper::app::play::Source;

use super::state::State;

/// Any fragment is a link, but for those that lead to the help's headings.
fn is_link(hash: &str) -> bool {
    let id = hash.trim_start_matches('#');
    let is_help = |part: web_sys::Element| part.closest("#help").is_ok_and(|help| help.is_some());
    !id.is_empty() && !document().get_element_by_id(id).is_some_and(is_help)
}

#[component]
pub fn Address() -> impl IntoView {
    let (state, hash, navigate) = (State::expect(), use_location().hash, use_navigate());
    let wanted = move || state.address.get().map(|fragment| format!("#{fragment}"));
    let open = move |hash: &str, source| {
        if is_link(hash) && untrack(wanted).as_deref() != Some(hash) {
            state.dispatch(Intent::OpenLink(hash.into(), source));
        }
    };
    Effect::watch(move || hash.get(), move |hash, _, _| open(hash, Source::AddressBar), false);
    // A raw `replaceState` would leave the router's copy stale, and the same link would not open twice.
    let write = move |wanted: Option<String>| {
        let hash = hash.get_untracked();
        if wanted.as_ref().map_or_else(|| is_link(&hash), |wanted| *wanted != hash) {
            let path = location().pathname().unwrap_or_default() + &location().search().unwrap_or_default();
            let options =
                NavigateOptions { resolve: false, replace: true, scroll: false, ..Default::default() };
            navigate(&(path + &wanted.unwrap_or_default()), options);
        }
    };
    Effect::watch(wanted, move |wanted, _, _| write(wanted.clone()), false);

    open(&hash.get_untracked(), Source::PageLoad);
    state.page_has_opened();
}
