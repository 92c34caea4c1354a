//! The address bar: links come in through the router, and leave through it.

use std::rc::Rc;

use leptos::prelude::*;
use leptos_router::NavigateOptions;
use leptos_router::hooks::{use_location, use_navigate};
use minesweeper::app::intent::Intent;

use super::browser::dom;
use super::page::Page;

pub fn follow(page: Page) {
    let (hash, navigate) = (use_location().hash, use_navigate());
    // Taken before the page adds its own elements: only the help's headings are anchors.
    let anchors: Vec<String> =
        dom::all(&dom::root(), "#help, #help [id]").iter().map(|part| part.id()).collect();
    let is_link = move |hash: &str| hash.len() > 1 && !anchors.iter().any(|id| *id == hash[1..]);

    // A raw `replaceState` would leave the router's copy stale, and the same link would not open twice.
    let holds_link = is_link.clone();
    page.pending.write_value().clear_address = Some(Rc::new(move || {
        if holds_link(&hash.get_untracked()) {
            let path = location().pathname().unwrap_or_default() + &location().search().unwrap_or_default();
            navigate(
                &path,
                NavigateOptions { resolve: false, replace: true, scroll: false, ..Default::default() },
            );
        }
    }));
    dom::watch(move || {
        let hash = hash.get();
        if is_link(&hash) {
            page.send(Intent::Address(hash));
        }
    });
}
