//! The one history entry that stands for whatever covers the game, so that Back closes that and stays on the page.

use leptos::prelude::{location, window};
use wasm_bindgen::JsValue;
use web_sys::{History, ScrollRestoration};

/// The states of the entry that was pushed, and of the one under it.
const COVER: &str = "minesweeper:cover";
const GAME: &str = "minesweeper:game";

#[derive(Clone, Copy, PartialEq)]
pub enum CoverEntry {
    Absent,
    Pushed,
    /// The page is taking it off, and waits to hear that this is done.
    Popping,
}

/// Why the browser has come to another entry.
#[derive(Clone, Copy, PartialEq)]
pub enum Arrival {
    /// The player went Back from the cover's entry.
    Back,
    OwnPop,
    /// The player went to another address.
    Elsewhere,
}

fn history() -> History {
    window().history().expect("a page has a history")
}

pub fn entry_state() -> JsValue {
    history().state().unwrap_or(JsValue::NULL)
}

impl CoverEntry {
    /// A reload, or Forward, can come to the entry with nothing covering the game.
    pub fn current() -> Self {
        if entry_state() == COVER { Self::Pushed } else { Self::Absent }
    }

    /// Pushes or pops, so that the entry is there just while the game is covered. The address stays as it is.
    pub fn follow(&mut self, is_covered: bool) {
        let history = history();
        match (*self, is_covered) {
            (Self::Absent, true) => {
                // Popping must leave the page scrolled as it is by then.
                _ = history.set_scroll_restoration(ScrollRestoration::Manual);
                let pushed = (history.replace_state(&GAME.into(), "")).and_then(|()| {
                    history.push_state_with_url(&COVER.into(), "", location().href().ok().as_deref())
                });
                // A browser refuses a page that pushes too often.
                *self = if pushed.is_ok() { Self::Pushed } else { Self::Absent };
            }
            (Self::Pushed, false) => *self = history.back().map_or(Self::Pushed, |()| Self::Popping),
            (Self::Absent, false) | (Self::Pushed, true) | (Self::Popping, _) => {}
        }
    }

    /// Why a `popstate` has come.
    pub fn arrival(self) -> Arrival {
        match (self, entry_state() == GAME) {
            (Self::Pushed, true) => Arrival::Back,
            (Self::Popping, true) => Arrival::OwnPop,
            (Self::Absent, _) | (_, false) => Arrival::Elsewhere,
        }
    }
}

/// Once the pop is over, a reload may bring the scroll position back as usual.
pub fn restore_scroll_again() {
    _ = history().set_scroll_restoration(ScrollRestoration::Auto);
}
