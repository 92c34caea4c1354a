//! Hands the board's pointer events to the pure input machine, and its gestures to the model.

use gloo_timers::callback::Timeout;
use leptos::ev;
use leptos::prelude::*;
use minesweeper::app::input::{Gestures, Input, Pressed, Recognised, Target};
use minesweeper::app::model::Intent;
use web_sys::{Event, PointerEvent};

use super::browser::{dom, environment, keys};
use super::cells::index_of;
use super::state::State;

const PEN_BARREL: u16 = 2;

#[derive(Clone, Copy)]
pub struct Pointers {
    state: State,
    gestures: StoredValue<Gestures>,
    hold_timer: StoredValue<Option<Timeout>, LocalStorage>,
    /// A pointer of no size. VoiceOver on iOS is reported to send one at the wrong cell before its click, and some
    /// Android phones send one for a real finger. Only for those does a `touchstart` follow.
    unconfirmed: StoredValue<Option<Input>>,
    /// Whether the machine took the latest touch.
    was_taken: StoredValue<bool>,
}

impl Pointers {
    pub fn listen(state: State) -> Self {
        let pointers = Self {
            state,
            gestures: StoredValue::default(),
            hold_timer: StoredValue::new_local(None),
            unconfirmed: StoredValue::default(),
            was_taken: StoredValue::default(),
        };
        // A press can end off the board.
        window_event_listener(ev::pointerdown, move |event| pointers.pointer(&event));
        window_event_listener(ev::pointerup, move |event| pointers.pointer(&event));
        window_event_listener(ev::pointermove, move |event| {
            if pointers.gestures.read_value().is_busy() {
                pointers.pointer(&event);
            }
        });
        dom::capture("touchstart", move |_| {
            let landing = pointers.unconfirmed.write_value().take();
            if let Some(input) = landing {
                pointers.feed(input);
            }
        });
        window_event_listener(ev::pointercancel, move |_| pointers.feed(Input::Cancelled));
        window_event_listener(ev::blur, move |_| pointers.feed(Input::Interrupted));
        // F2 or another key may replace the board under a held button.
        window_event_listener(ev::keydown, move |event| {
            if !keys::read(&event, |key| key.is_modifier()) {
                pointers.feed(Input::Interrupted);
            }
        });
        dom::capture("scroll", move |_| pointers.feed(Input::Scrolled));
        dom::capture("visibilitychange", move |_| pointers.feed(Input::Cancelled));
        pointers
    }

    pub fn target(self, event: &Event) -> Option<Target> {
        self.state.cells.target(index_of(event)?)
    }

    /// The click after a tap that has acted could land on a dialog that the tap has just opened.
    pub fn end_touch(self, event: &Event) {
        if self.was_taken.get_value() && event.cancelable() {
            event.prevent_default();
        }
    }

    fn pointer(self, event: &PointerEvent) {
        let (id, at, kind) = (event.pointer_id(), (event.client_x(), event.client_y()), event.pointer_type());
        let is_finger = kind == "touch" || kind == "pen" && event.buttons() & PEN_BARREL == 0;
        let (name, has_no_size) = (event.type_(), event.width() == 0 && event.height() == 0);
        let input = match (name.as_str(), is_finger) {
            ("pointerdown", true) => Input::FingerDown { id, at, target: self.target(event) },
            ("pointermove", true) => Input::FingerMove { id, at },
            (_, true) => Input::FingerUp { id },
            (name, false) => Input::Mouse {
                buttons: event.buttons(),
                target: self.target(event),
                is_down: name == "pointerdown",
                has_modifier: event.ctrl_key() || event.shift_key() || event.alt_key() || event.meta_key(),
            },
        };
        let waits = name == "pointerdown" && has_no_size;
        self.unconfirmed.set_value((waits && is_finger).then_some(input));
        if waits { self.was_taken.set_value(false) } else { self.feed(input) }
    }

    pub fn feed(self, input: Input) {
        let (state, now) = (self.state, environment::now());
        let mut gestures = self.gestures.write_value();
        let (hold_was_due, was_touched) = (gestures.hold_due(), gestures.is_touched());
        let outcome = gestures.feed(input, now, &state.settings.read_untracked());
        if gestures.hold_due() != hold_was_due || input == Input::HoldTimer {
            let timer =
                |due: u64| Timeout::new(due.saturating_sub(now) as u32, move || self.feed(Input::HoldTimer));
            self.hold_timer.set_value(gestures.hold_due().map(timer));
        }
        if matches!(input, Input::FingerDown { .. }) {
            self.was_taken.set_value(gestures.is_touched());
        }
        if gestures.is_touched() != was_touched {
            _ = dom::root().toggle_attribute_with_force("data-touched", !was_touched);
        }
        let (pressed, takes_presses) = (gestures.pressed(), state.cells.takes_presses());
        drop(gestures);
        let looks_different = state.cells.press(pressed);
        if looks_different && takes_presses && matches!(pressed, Some(Pressed::Held(_))) {
            dom::vibrate();
        }
        match outcome {
            Some(Recognised::Press(gesture, cell)) => state.dispatch(Intent::Press(gesture, cell)),
            Some(Recognised::TakeBackHold) => state.dispatch(Intent::TakeBackHold),
            None if looks_different => state.cells.redraw(),
            None => {}
        }
    }
}
