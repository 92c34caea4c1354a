//! A pinch, or Ctrl with the wheel, resizes the cells about the fingers. On a page that is zoomed, it is the browser's.

use leptos::prelude::*;
use leptos::task::{spawn_local, tick};
use minesweeper::app::model::Intent;
use wasm_bindgen::prelude::*;
use web_sys::{Element, TouchEvent, WheelEvent};

use super::browser::dom;
use super::state::State;

/// Until two fingers have closed or parted by this many pixels, they may still be two taps.
const LEAST_PINCH: f64 = 20.0;
/// How far the wheel must turn, in pixels, to double the cells. One event counts for 40 at most.
const WHEEL_PIXELS: f64 = 250.0;

type Point = (f64, f64);

/// The board as a gesture found it.
#[derive(Clone, Copy)]
struct Grip {
    cell_pixels: f64,
    /// The point between the fingers, in cells.
    held: Point,
}

impl Grip {
    fn at((x, y): Point, state: State) -> Option<Self> {
        let cell_pixels = f64::from(state.fit.get_untracked()?.cell_pixels);
        let grid = state.focus.grid.get_untracked()?.get_bounding_client_rect();
        Some(Self { cell_pixels, held: ((x - grid.left()) / cell_pixels, (y - grid.top()) / cell_pixels) })
    }

    /// Resizes the cells, and scrolls so that the point that is held comes under `at`.
    fn resize(self, cell_pixels: f64, at: Point, state: State) {
        state.dispatch(Intent::Pinched(cell_pixels.round() as u16));
        spawn_local(async move {
            tick().await;
            if let Some((now, frame)) = Self::at(at, state).zip(state.focus.frame.get_untracked()) {
                let (across, down) = (self.held.0 - now.held.0, self.held.1 - now.held.1);
                frame.scroll_by_with_x_and_y(across * now.cell_pixels, down * now.cell_pixels);
            }
        });
    }
}

fn is_page_zoomed() -> bool {
    window().visual_viewport().is_some_and(|viewport| viewport.scale() > 1.01)
}

/// The point between two fingers that came down on the board, and how far apart they are.
fn fingers(event: &TouchEvent) -> Option<(Point, f64)> {
    let place = |index| {
        let touch = event.touches().get(index)?;
        touch.target()?.dyn_into::<Element>().ok()?.closest(".frame").ok()??;
        Some((f64::from(touch.client_x()), f64::from(touch.client_y())))
    };
    let (one, other) = place(0).zip(place(1)).filter(|_| !is_page_zoomed())?;
    Some(((one.0.midpoint(other.0), one.1.midpoint(other.1)), (one.0 - other.0).hypot(one.1 - other.1)))
}

pub fn listen(state: State) {
    // The style sheet keeps a pinch from the browser while this attribute is there.
    let claim_pinches = || _ = dom::root().toggle_attribute_with_force("data-pinches", !is_page_zoomed());
    claim_pinches();
    if let Some(viewport) = window().visual_viewport() {
        dom::listen(&viewport, "resize", move |_| claim_pinches());
    }

    let start = StoredValue::new(None::<(Grip, f64)>);
    dom::capture("touchstart", move |event| {
        start.set_value(
            fingers(event.unchecked_ref()).and_then(|(at, apart)| Some((Grip::at(at, state)?, apart))),
        );
    });
    dom::capture("touchmove", move |event| {
        let Some(((grip, began_apart), (at, apart))) = start.get_value().zip(fingers(event.unchecked_ref()))
        else {
            return;
        };
        let has_begun =
            state.fit.get_untracked().is_some_and(|fit| f64::from(fit.cell_pixels) != grip.cell_pixels);
        if has_begun || (apart - began_apart).abs() > LEAST_PINCH {
            grip.resize(grip.cell_pixels * apart / began_apart, at, state);
        }
    });

    state.focus.frame.on_load(move |frame| {
        dom::listen(&frame, "wheel", move |event| {
            let event: &WheelEvent = event.unchecked_ref();
            let at = (f64::from(event.client_x()), f64::from(event.client_y()));
            if let Some(grip) = (event.ctrl_key() && !is_page_zoomed()).then(|| Grip::at(at, state)).flatten()
            {
                event.prevent_default();
                let change = -grip.cell_pixels * event.delta_y().clamp(-40.0, 40.0) / WHEEL_PIXELS;
                grip.resize(grip.cell_pixels + change.abs().ceil().copysign(change), at, state);
            }
        });
    });
}
