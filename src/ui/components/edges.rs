//! The shading and the arrow at each edge of the frame that has more of the board beyond it.

use std::time::Duration;

use leptos::prelude::*;
use web_sys::Element;

use crate::ui::state::State;

/// How much of the frame a tap on an arrow scrolls by.
const PAGE: f64 = 0.7;
/// How long an arrow stays after a tap, so that one tap too many does not open the cell beneath.
const LINGER: Duration = Duration::from_millis(1500);

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Beyond {
    pub up: bool,
    pub down: bool,
    left: bool,
    right: bool,
}

impl Beyond {
    pub fn in_frame(frame: &Element) -> Self {
        let (across, down) = (frame.scroll_left(), frame.scroll_top());
        // Scroll positions are rounded, so a pixel at either end is no more.
        Self {
            up: down > 1,
            down: down + frame.client_height() + 1 < frame.scroll_height(),
            left: across > 1,
            right: across + frame.client_width() + 1 < frame.scroll_width(),
        }
    }
}

/// The keyboard and a reader scroll by moving the cursor, so the arrows are for a pointer alone.
#[component]
pub fn Edges(beyond: ReadSignal<Beyond>) -> impl IntoView {
    let frame = State::expect().focus.frame;
    let edge = move |side: &'static str, (across, down): (f64, f64), has_more: fn(Beyond) -> bool| {
        let recent_taps = RwSignal::new(0_u32);
        let is_hidden = move || !has_more(beyond.get()) && recent_taps.get() == 0;
        let scroll = move |_| {
            recent_taps.update(|taps| *taps += 1);
            set_timeout(move || _ = recent_taps.try_update(|taps| *taps -= 1), LINGER);
            let Some(frame) = frame.get_untracked() else { return };
            let (width, height) = (f64::from(frame.client_width()), f64::from(frame.client_height()));
            frame.scroll_by_with_x_and_y(across * width, down * height);
        };
        view! {
            <i class="edge" data-side=side aria-hidden="true" hidden=is_hidden>
                <i class="arrow" on:click=scroll />
            </i>
        }
    };
    view! {
        {edge("up", (0.0, -PAGE), |beyond| beyond.up)}
        {edge("down", (0.0, PAGE), |beyond| beyond.down)}
        {edge("left", (-PAGE, 0.0), |beyond| beyond.left)}
        {edge("right", (PAGE, 0.0), |beyond| beyond.right)}
    }
}
