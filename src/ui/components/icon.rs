//! The controls' line icons, and the board's own pictures.

use leptos::prelude::*;

/// The path of a line drawing on a 24 by 24 square.
#[derive(Clone, Copy, PartialEq)]
pub struct Drawing(&'static str);

pub const BACK: Drawing = Drawing("M6 6v12M18 6v12l-9-6z");
pub const BOOK: Drawing = Drawing("M12 7c-2-2-5-2.5-9-2v13c4-.5 7 0 9 2 2-2 5-2.5 9-2V5c-4-.5-7 0-9 2v13");
pub const CALENDAR: Drawing = Drawing("M4 6h16v14H4zM4 10h16M8 3v4m8-4v4");
pub const CALENDAR_DONE: Drawing = Drawing("M4 6h16v14H4zM8 3v4m8-4v4m-8 6 3 3 5-6");
pub const COPY: Drawing = Drawing("M9 9h11v11H9zM5 15H4V4h11v1");
pub const CHART: Drawing = Drawing("M5 20v-8m7 8V4m7 16V9");
pub const CLOCK: Drawing = Drawing("M12 6a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15m0 4v3.5l2.5 1.5M9.5 2.5h5");
pub const CLOSE: Drawing = Drawing("m6 6 12 12M18 6 6 18");
pub const FIT: Drawing = Drawing("M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5");
pub const FORWARD: Drawing = Drawing("M18 6v12M6 6v12l9-6z");
pub const HINT: Drawing = Drawing("M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4");
pub const MENU: Drawing = Drawing("M4 7h16M4 12h16M4 17h16");
pub const OPENS: Drawing = Drawing("m7 10 5 5 5-5");
pub const PAUSE: Drawing = Drawing("M9 5v14m6-14v14");
pub const PLAY: Drawing = Drawing("M7 5v14l12-7z");
pub const RACE: Drawing = Drawing("M5 21V4h15v10H5m5-10v10m5-10v10M5 9h15");
pub const SEND: Drawing = Drawing("M12 15V3M8 7l4-4 4 4M5 12v8h14v-8");
pub const SHIELD: Drawing = Drawing("m12 3 8 3v6c0 4-3 7.5-8 9-5-1.5-8-5-8-9V6zm-3.5 9 2.5 2.5 4.5-5");
pub const SLIDERS: Drawing =
    Drawing("M3 8h10m4 0h4M3 16h4m4 0h10M15 6a2 2 0 1 0 0 4 2 2 0 0 0 0-4M9 14a2 2 0 1 0 0 4 2 2 0 0 0 0-4");
pub const UNDO: Drawing = Drawing("M9 4 4 9l5 5M4 9h10a6 6 0 0 1 0 12h-3");
/// A line drawing beside the words of a control.
#[component]
pub fn Icon(#[prop(into)] drawing: Signal<Drawing>) -> impl IntoView {
    view! {
        <svg class="icon line" viewBox="0 0 24 24" aria-hidden="true">
            <path d=move || drawing.get().0 />
        </svg>
    }
}

/// A picture from the sprite in `index.html`, which the help uses too.
#[component]
pub fn Picture(name: &'static str) -> impl IntoView {
    view! {
        <svg class="icon" aria-hidden="true">
            <use_ href=format!("#icon-{name}") />
        </svg>
    }
}
