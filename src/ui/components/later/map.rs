//! The map under a board that scrolls sideways: where the frame is, and which columns still have hidden cells.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use minesweeper::app::text::Offer;
use minesweeper::app::view::Mode;
use wasm_bindgen::JsCast;
use web_sys::{Element, PointerEvent};

use crate::ui::browser::dom;
use crate::ui::effect::effect;
use crate::ui::state::State;

/// A notice of up to so many characters takes the map's place for so long.
const PASSING_CHARS: usize = 60;
const PASSING_MILLIS: u32 = 4000;
/// The map's top padding, which takes a tap that would otherwise go to a cell.
const DEAD_PIXELS: f64 = 12.0;

/// The map. The keyboard and a reader scroll by moving the cursor, so it is for a pointer alone.
#[component]
pub fn Map() -> impl IntoView {
    let state = State::expect();
    let (columns, scrolled) = (state.later().hidden_by_column, Trigger::new());
    dom::capture("scroll", move |_| scrolled.notify());
    let window = move |read: fn(&Element) -> i32| {
        move || {
            scrolled.track();
            let width =
                state.fit.get().filter(|_| state.has_map()).map(|fit| fit.across * fit.cell_pixels)?;
            Some(format!(
                "{}%",
                f64::from(read(state.focus.frame.get()?.as_ref())) * 100.0 / f64::from(width)
            ))
        }
    };
    // The frame has its new size only once a new board is drawn.
    effect(move || {
        state.fit.track();
        request_animation_frame(move || scrolled.notify());
    });
    let bars = move || {
        let bar = |(column, &percent): (usize, &u8)| format!("M{column}.1 100h.8v-{percent}h-.8z");
        columns.read().iter().enumerate().map(bar).collect::<String>()
    };
    let began_on_map = StoredValue::new(false);
    let go = move |event: PointerEvent| {
        let (Some(frame), Some(map)) = (state.focus.frame.get_untracked(), event.current_target()) else {
            return;
        };
        let map: Element = map.unchecked_into();
        let edges = map.get_bounding_client_rect();
        if event.type_() == "pointerdown" {
            began_on_map.set_value(f64::from(event.client_y()) >= edges.top() + DEAD_PIXELS);
            _ = map.set_pointer_capture(event.pointer_id());
        }
        if !began_on_map.get_value() || !map.has_pointer_capture(event.pointer_id()) {
            return;
        }
        let share = (f64::from(event.client_x()) - edges.left()) / edges.width();
        frame.set_scroll_left((share * f64::from(frame.scroll_width())) as i32 - frame.client_width() / 2);
    };
    make_way_for_notices(state);
    view! {
        <div
            class="map"
            aria-hidden="true"
            hidden=move || !state.has_map()
            on:pointerdown=go
            on:pointermove=go
        >
            <svg viewBox=move || format!("0 0 {} 100", columns.read().len()) preserveAspectRatio="none">
                <path d=bars />
            </svg>
            <i style:left=window(Element::scroll_left) style:width=window(Element::client_width) />
        </div>
    }
}

/// Tells the style sheet whether a short notice has the map's place, or has had its time. Any other stays.
fn make_way_for_notices(state: State) {
    let passing = Memo::new(move |_| {
        let notice = state.notice.read();
        let is_plain = notice.offer.is_none_or(|offer| offer == Offer::LastGame)
            && state.later().next_step.read().is_none();
        let is_short = (1..=PASSING_CHARS).contains(&notice.board.chars().count());
        let game = state.game.read();
        (is_plain && is_short && game.mode == Mode::Playing && !game.is_busy)
            .then(|| (notice.board.clone(), state.spoken.get()))
    });
    let set = |age: &str| _ = dom::root().set_attribute("data-notice", age);
    let mut _timer = None;
    effect(move || {
        let is_passing = passing.read().is_some();
        set(if is_passing { "fresh" } else { "" });
        _timer = is_passing.then(|| Timeout::new(PASSING_MILLIS, move || set("old")));
    });
}
