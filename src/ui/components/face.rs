//! The yellow face on New game.

use leptos::prelude::*;
use minesweeper::game;

use crate::ui::state::State;

/// The lines of a face, and its solid parts, on a 40 by 40 square.
type Features = (&'static str, &'static str);

const EYES: &str = "M14 12a2.3 3 0 1 0 0 6 2.3 3 0 0 0 0-6m12 0a2.3 3 0 1 0 0 6 2.3 3 0 0 0 0-6";
const CALM: Features = ("M12 24q8 9 16 0", EYES);
const TENSE: Features = ("m10 10 6-2m14 2-6-2M20 23a3.5 4.5 0 1 0 0 9 3.5 4.5 0 0 0 0-9", EYES);
const COOL: Features = ("M3 14h34M13 27q8 6 15-2", "M6 13h13v3q0 6-6.5 6T6 16zm15 0h13v3q0 6-6.5 6T21 16z");
const KNOCKED_OUT: Features = ("m11 12 6 6m0-6-6 6m12-6 6 6m0-6-6 6M13 30q7-8 14 0", "");

/// Calm, tense while a cell is held, cool after a win and knocked out after a loss.
#[component]
pub fn Face() -> impl IntoView {
    let state = State::expect();
    let features = move || match state.game.read().state {
        game::State::Won => COOL,
        game::State::Lost => KNOCKED_OUT,
        game::State::Ready | game::State::Playing if state.cells.is_pressed.get() => TENSE,
        game::State::Ready | game::State::Playing => CALM,
    };
    view! {
        <svg class="face" viewBox="0 0 40 40" aria-hidden="true">
            <circle cx="20" cy="20" r="19" />
            <path class="line" d=move || features().0 />
            <path d=move || features().1 />
        </svg>
    }
}
