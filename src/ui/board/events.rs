//! Hands the browser's pointer and key events to the pure input machine.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use leptos::prelude::{ReadValue, document, window};
use minesweeper::app::input::{Gestures, Input, Key, Target, key_intent};
use minesweeper::app::intent::Intent;
use minesweeper::app::model::Model;
use wasm_bindgen::JsCast;
use web_sys::{Event, EventTarget, HtmlElement, KeyboardEvent, MouseEvent, PointerEvent};

use super::painter::Painter;
use crate::ui::browser::{dom, world};
use crate::ui::page::Page;

const LEFT_BUTTON: i16 = 0;
const MIDDLE_BUTTON: i16 = 1;
const PEN_BARREL: u16 = 2;

struct Hands {
    page: Page,
    painter: Rc<RefCell<Painter>>,
    gestures: RefCell<Gestures>,
    hold_timer: RefCell<Option<Timeout>>,
}

impl Hands {
    fn feed(self: &Rc<Self>, input: Input) {
        let now = world::now();
        let mut gestures = self.gestures.borrow_mut();
        let hold_was_due = gestures.hold_due();
        let intent = gestures.feed(input, now, self.page.peek(Model::settings));
        if gestures.hold_due() != hold_was_due {
            let hands = Rc::clone(self);
            let timer =
                |due: u64| dom::after(due.saturating_sub(now) as u32, move || hands.feed(Input::HoldTimer));
            self.hold_timer.replace(gestures.hold_due().map(timer));
        }
        let takes_moves = self.page.peek(Model::takes_moves);
        self.painter.borrow_mut().show_pressed(gestures.pressed().filter(|_| takes_moves));
        drop(gestures);
        if let Some(intent) = intent {
            self.page.send(intent);
        }
    }

    fn target(&self, event: &Event) -> Option<Target> {
        self.painter.borrow().target(event)
    }

    fn pointer(self: &Rc<Self>, event: &Event) {
        let (name, event) = (event.type_(), event.unchecked_ref::<PointerEvent>());
        if name == "pointermove" && !self.gestures.borrow().is_busy() {
            return;
        }
        let (id, at) = (event.pointer_id(), (event.client_x(), event.client_y()));
        let kind = event.pointer_type();
        let is_finger = kind == "touch" || kind == "pen" && event.buttons() & PEN_BARREL == 0;
        self.feed(match name.as_str() {
            "pointerdown" if is_finger => Input::FingerDown { id, at, target: self.target(event) },
            "pointermove" if is_finger => Input::FingerMove { id, at },
            "pointerup" if is_finger => Input::FingerUp { id },
            "pointercancel" => Input::Cancelled,
            _ => Input::Mouse {
                buttons: event.buttons(),
                target: self.target(event),
                is_down: name == "pointerdown",
                control: event.ctrl_key(),
            },
        });
        if name == "pointerdown" && event.button() == LEFT_BUTTON {
            self.feed(Input::Landed { at, is_on_board: self.target(event).is_some() });
        }
    }

    fn click(self: &Rc<Self>, event: &Event) {
        let by_pointer = event.dyn_ref::<MouseEvent>().is_some_and(|click| click.detail() > 0);
        self.feed(Input::Click { target: self.target(event), by_pointer });
    }

    fn context_menu(self: &Rc<Self>, event: &Event) {
        event.prevent_default();
        self.feed(Input::ContextMenu { target: self.target(event) });
    }

    fn focus(self: &Rc<Self>, event: &Event) {
        // A closing dialog hands focus back to the cell that had it, which the cursor may have left.
        if self.page.peek(Model::dialog).is_some() || self.page.pending.read_value().aim.is_some() {
            return;
        }
        let cell = self.target(event).map(|target| target.cell);
        if let Some(cell) = cell.filter(|&cell| cell != self.page.peek(Model::cursor)) {
            self.page.send(Intent::Focused(cell));
        }
    }

    fn key(self: &Rc<Self>, event: &Event) {
        let Some(intent) = key_to_intent(self.page, event.unchecked_ref()) else { return };
        event.prevent_default();
        if let Some(intent) = intent {
            self.page.send(intent);
        }
    }
}

pub fn key_to_intent(page: Page, event: &KeyboardEvent) -> Option<Option<Intent>> {
    let key = Key {
        name: &event.key(),
        shift: event.shift_key(),
        control: event.ctrl_key(),
        alt_or_meta: event.alt_key() || event.meta_key(),
        is_repeat: event.repeat(),
    };
    key_intent(key, page.peek(Model::cursor))
}

pub fn listen(page: Page, grid: &HtmlElement, painter: Rc<RefCell<Painter>>) {
    let hands =
        Rc::new(Hands { page, painter, gestures: RefCell::default(), hold_timer: RefCell::default() });
    let on = |target: &EventTarget, name: &str, handler: fn(&Rc<Hands>, &Event)| {
        let hands = Rc::clone(&hands);
        dom::listen(target, name, move |event: Event| handler(&hands, &event));
    };
    // A press can end off the board, and a second finger can land anywhere.
    for name in ["pointerdown", "pointermove", "pointerup", "pointercancel"] {
        on(&window(), name, Hands::pointer);
    }
    let scrolled = Rc::clone(&hands);
    dom::capture("scroll", move |_| scrolled.feed(Input::Scrolled));
    on(&window(), "blur", |hands, _| hands.feed(Input::Interrupted));
    on(&document(), "visibilitychange", |hands, _| hands.feed(Input::Cancelled));
    // F2 or another key may replace the board under a held button.
    on(&window(), "keydown", |hands, _| hands.feed(Input::Interrupted));
    on(grid, "click", Hands::click);
    on(grid, "contextmenu", Hands::context_menu);
    on(grid, "focusin", Hands::focus);
    on(grid, "keydown", Hands::key);
    // The middle button would start autoscroll, and on Linux paste.
    for name in ["mousedown", "mouseup"] {
        on(grid, name, |_, event| {
            if event.unchecked_ref::<MouseEvent>().button() == MIDDLE_BUTTON {
                event.prevent_default();
            }
        });
    }
    // The click after a tap could land on a dialog that the tap has just opened.
    on(grid, "touchend", |_, event| {
        if event.cancelable() {
            event.prevent_default();
        }
    });
}
