//! The one history entry that keeps Back on the page: it closes whatever covers the game, or warns in mid-game.
//!
//! An entry's state is a line that says which entry it is, and then what the tab keeps.

use leptos::prelude::{location, window};
use wasm_bindgen::JsValue;
use web_sys::{History, ScrollRestoration};

/// The first lines of the entry that was pushed, and of the one under it.
const COVER: &str = "minesweeper:cover";
const GAME: &str = "minesweeper:game";

/// Where the browser stands, as far as the extra entry goes.
#[derive(Clone, Copy, PartialEq)]
pub enum CoverEntry {
    Absent,
    Present,
    /// The player has just gone Back from it, so it is still there, one step ahead.
    Ahead,
    /// The page is going back from it, or forward to it, and waits to hear that this is done.
    Leaving,
    Returning,
}

/// Why the browser has come to another entry.
#[derive(Clone, Copy, PartialEq)]
pub enum Traversal {
    /// The player went Back from the extra entry.
    Back,
    ByPage,
    /// The player went to another address.
    Elsewhere,
}

fn history() -> History {
    window().history().expect("a page has a history")
}

fn read_entry() -> (String, String) {
    let state = history().state().ok().and_then(|state| state.as_string()).unwrap_or_default();
    let (kind, memory) = state.split_once('\n').unwrap_or((&state, ""));
    (kind.into(), memory.into())
}

fn entry_kind() -> String {
    read_entry().0
}

pub fn kept_memory() -> String {
    read_entry().1
}

fn to_state(kind: &str, memory: &str) -> JsValue {
    if memory.is_empty() { kind.into() } else { format!("{kind}\n{memory}").into() }
}

/// The state of this entry, with `memory` in it.
pub fn entry_state(memory: &str) -> JsValue {
    to_state(&entry_kind(), memory)
}

pub fn keep_memory(memory: &str) {
    if kept_memory() != memory {
        _ = history().replace_state(&entry_state(memory), "");
    }
}

impl CoverEntry {
    /// A reload, or Forward, can come to the entry while it is not wanted.
    pub fn current() -> Self {
        if entry_kind() == COVER { Self::Present } else { Self::Absent }
    }

    /// Pushes or pops, so that the entry is there just while it is wanted. The address stays as it is.
    pub fn follow(&mut self, is_wanted: Option<bool>) {
        let is_wanted = is_wanted.unwrap_or(matches!(self, Self::Present | Self::Ahead));
        let history = history();
        match (*self, is_wanted) {
            (Self::Absent, true) => {
                // Going back must leave the page scrolled as it is by then.
                _ = history.set_scroll_restoration(ScrollRestoration::Manual);
                let memory = kept_memory();
                let pushed = (history.replace_state(&to_state(GAME, &memory), "")).and_then(|()| {
                    history.push_state_with_url(
                        &to_state(COVER, &memory),
                        "",
                        location().href().ok().as_deref(),
                    )
                });
                // A browser refuses a page that pushes too often.
                *self = if pushed.is_ok() { Self::Present } else { Self::Absent };
            }
            // After a push with no tap since Back, Chromium would skip all the page's entries at the next Back.
            (Self::Ahead, true) => {
                _ = history.set_scroll_restoration(ScrollRestoration::Manual);
                *self = history.forward().map_or(Self::Absent, |()| Self::Returning);
            }
            (Self::Ahead, false) => *self = Self::Absent,
            (Self::Present, false) => *self = history.back().map_or(Self::Present, |()| Self::Leaving),
            (Self::Absent, false) | (Self::Present, true) | (Self::Leaving | Self::Returning, _) => {}
        }
    }

    /// Whether a write now would go to the entry that the browser is leaving.
    pub fn is_moving(self) -> bool {
        matches!(self, Self::Leaving | Self::Returning)
    }

    /// Why a `popstate` has come.
    pub fn traversal(self) -> Traversal {
        match (self, entry_kind().as_str()) {
            (Self::Present, GAME) => Traversal::Back,
            (Self::Leaving, GAME) | (Self::Returning, COVER) => Traversal::ByPage,
            _ => Traversal::Elsewhere,
        }
    }
}

/// Once the pop is over, a reload may bring the scroll position back as usual.
pub fn restore_scroll_again() {
    _ = history().set_scroll_restoration(ScrollRestoration::Auto);
}
