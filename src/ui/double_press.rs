//! The first half of a double click or tap can close a dialog, open one or scroll the page. Its second
//! half must reach nothing that this has put under the pointer.

use leptos::prelude::*;
use minesweeper::app::input::{Landing, is_second_half};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PointerEvent};

use super::browser::dom;

/// A control with `data-once` acts once on a double press, even where it stays in its place.
const TARGETS: &str = "button, label, summary, input, select, dialog, [role=gridcell]";

/// A button or a finger coming down.
struct Contact {
    landing: Landing,
    target: Option<Element>,
    /// Whether the press before it was on another control, or on the same one that acts once.
    has_other_target: bool,
    is_stray: bool,
}

fn target_of(element: Option<Element>) -> Option<Element> {
    element?.closest(TARGETS).ok()?
}

impl Contact {
    fn after(before: Option<&Self>, event: &PointerEvent) -> Self {
        let at = (event.client_x(), event.client_y());
        // The second half may wait long behind the drawing that the first began, so its own time counts.
        let landing =
            Landing { at, time: event.time_stamp() as u64, is_finger: event.pointer_type() != "mouse" };
        let target = target_of(event.target().and_then(|target| target.dyn_into().ok()));
        let acts_once = target.as_ref().is_some_and(|target| target.has_attribute("data-once"));
        let is_cell = |target: &Option<Element>| {
            target.as_ref().is_some_and(|target| target.has_attribute("data-face"))
        };
        let before = before.filter(|before| !(is_cell(&before.target) && is_cell(&target)));
        let has_other_target = before.is_some_and(|before| before.target != target || acts_once);
        // A mouse's double click on a control is told by the browser's own count, which comes later.
        let is_stray = before.is_some_and(|before| {
            let is_double =
                (landing.is_finger || is_cell(&target)) && is_second_half(before.landing, landing);
            is_double && has_other_target && (before.target == target || before.has_gone())
        });
        Self { landing, target, has_other_target, is_stray }
    }

    fn has_gone(&self) -> bool {
        let (x, y) = self.landing.at;
        let is_closed_dialog =
            |target: &Element| target.tag_name() == "DIALOG" && !target.has_attribute("open");
        self.target.as_ref().is_some_and(is_closed_dialog)
            || target_of(document().element_from_point(x as f32, y as f32)) != self.target
    }
}

pub fn guard() {
    let latest = StoredValue::new_local(None::<Contact>);
    dom::capture("pointerdown", move |event| {
        let event: &PointerEvent = event.unchecked_ref();
        if event.button() == 0 {
            let press = Contact::after(latest.read_value().as_ref(), event);
            if press.is_stray {
                event.stop_propagation();
            }
            latest.set_value(Some(press));
        }
    });
    let swallow_if_stray = move |event: Event| {
        // A click that a key or a screen reader made has no count.
        let count = event.dyn_ref::<MouseEvent>().map_or(0, |click| click.detail());
        let is_stray = |press: &Contact| press.is_stray || count > 1 && press.has_other_target;
        if count > 0 && latest.read_value().as_ref().is_some_and(is_stray) {
            event.prevent_default();
            event.stop_propagation();
        }
    };
    dom::capture("mousedown", swallow_if_stray);
    dom::capture("click", swallow_if_stray);
}
