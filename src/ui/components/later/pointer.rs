//! The pointer of a replay, with its recent path.

use leptos::prelude::*;
use minesweeper::app::review::PointerTrail;

use crate::ui::state::State;

/// From the pointer's tip, in cells.
const ARROW: &str = "v.72l.18-.16.13.28.12-.05-.13-.28h.24z";

/// An arrow and its trail, over the grid.
#[component]
pub fn Pointer() -> impl IntoView {
    let state = State::expect();
    let drawn = move |draw: fn(&PointerTrail) -> Option<String>| {
        move || state.later().trail.read().as_ref().and_then(draw)
    };
    let line = drawn(|PointerTrail(places)| Some(places.iter().map(|&place| pair(place) + " ").collect()));
    let arrow = drawn(|PointerTrail(places)| Some(format!("M{}{ARROW}", pair(*places.last()?))));
    let cells = move || state.fit.get().map(|fit| format!("0 0 {} {}", fit.across, fit.down));
    view! {
        <svg
            class="pointer"
            class:shown=move || state.later().trail.read().is_some()
            aria-hidden="true"
            viewBox=cells
        >
            <polyline points=line />
            <path d=arrow />
        </svg>
    }
}

fn pair((x, y): (f32, f32)) -> String {
    format!("{x:.2},{y:.2}")
}
