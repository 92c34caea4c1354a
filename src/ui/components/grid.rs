//! The minefield. It listens for all its cells, and hands their events to the pure input machine.

use gloo_timers::callback::Timeout;
use leptos::ev;
use leptos::prelude::*;
use minesweeper::app::cursor::CursorIntent;
use minesweeper::app::input::{Gestures, Input, Pressed, Target};
use minesweeper::app::model::Intent;
use minesweeper::app::view::Mode;
use minesweeper::t;
use web_sys::{Event, FocusEvent, KeyboardEvent, MouseEvent, PointerEvent};

use super::cell::{Cell, index_of};
use crate::ui::browser::{dom, environment, keys};
use crate::ui::cells::CellSignals;
use crate::ui::state::State;

const MIDDLE_BUTTON: i16 = 1;
const PEN_BARREL: u16 = 2;

#[component]
pub fn Grid() -> impl IntoView {
    let state = State::expect();
    let pointers = Pointers::listen(state);
    let is_turned = move || state.fit.get().is_some_and(|fit| fit.is_turned);

    let on_key = move |event: KeyboardEvent| {
        // The cell under the mouse may have had the key.
        if event.default_prevented() {
            return;
        }
        let cursor = state.cells.cursor();
        state.press_key(&event, keys::read(&event, |key| key.on_grid(cursor, untrack(is_turned))));
    };
    let on_focus = move |event: FocusEvent| {
        // A closing dialog hands focus back to the cell that had it, which the cursor may have left.
        let is_players_move = state.dialog.read_untracked().is_none() && !state.focus.is_requested();
        let cursor = state.cells.cursor();
        if let Some(target) =
            pointers.target(&event).filter(|target| is_players_move && target.cell != cursor)
        {
            state.dispatch(CursorIntent::Focused(target.cell));
        }
    };
    // The middle button would start autoscroll, and on Linux paste.
    let stop_middle_button = |event: MouseEvent| {
        if event.button() == MIDDLE_BUTTON {
            event.prevent_default();
        }
    };
    view! {
        <div
            role="grid"
            node_ref=state.focus.grid
            aria-label=move || state.language.with(|_| t!("minefield"))
            aria-busy=move || state.game.read().is_busy.then_some("true")
            data-state=move || state.game.read().state_name()
            class:turned=is_turned
            class:covered=move || state.game.read().mode == Mode::Paused
            on:keydown=on_key
            on:focusin=on_focus
            on:mousedown=stop_middle_button
            on:mouseup=stop_middle_button
            on:click=move |event| {
                pointers
                    .feed(Input::Click {
                        target: pointers.target(&event),
                        by_pointer: event.detail() > 0,
                    });
            }
            on:contextmenu=move |event| {
                event.prevent_default();
                pointers
                    .feed(Input::ContextMenu {
                        target: pointers.target(&event),
                    });
            }
            // The click after a tap could land on a dialog that the tap has just opened.
            on:touchend=|event| {
                if event.cancelable() {
                    event.prevent_default();
                }
            }
        >
            <For each=move || [state.cells.rows.get()] key=|rows| rows.revision let:rows>
                {rows
                    .rows
                    .into_iter()
                    .enumerate()
                    .map(|(row, cells)| view! { <Row row cells /> })
                    .collect_view()}
            </For>
        </div>
    }
}

#[component]
fn Row(row: usize, cells: Vec<CellSignals>) -> impl IntoView {
    let first = row * cells.len();
    let cells = (first..).zip(cells).map(|(index, signals)| view! { <Cell index signals /> });
    view! { <div role="row">{cells.collect_view()}</div> }
}

#[derive(Clone, Copy)]
struct Pointers {
    state: State,
    gestures: StoredValue<Gestures>,
    hold_timer: StoredValue<Option<Timeout>, LocalStorage>,
}

impl Pointers {
    fn listen(state: State) -> Self {
        let pointers =
            Self { state, gestures: StoredValue::default(), hold_timer: StoredValue::new_local(None) };
        // A press can end off the board, and a second finger can land anywhere.
        window_event_listener(ev::pointerdown, move |event| pointers.pointer(&event));
        window_event_listener(ev::pointerup, move |event| pointers.pointer(&event));
        window_event_listener(ev::pointermove, move |event| {
            if pointers.gestures.read_value().is_busy() {
                pointers.pointer(&event);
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

    fn target(self, event: &Event) -> Option<Target> {
        self.state.cells.target(index_of(event)?)
    }

    fn pointer(self, event: &PointerEvent) {
        let (id, at, kind) = (event.pointer_id(), (event.client_x(), event.client_y()), event.pointer_type());
        let is_finger = kind == "touch" || kind == "pen" && event.buttons() & PEN_BARREL == 0;
        self.feed(match (event.type_().as_str(), is_finger) {
            // VoiceOver on iOS is reported to send pointers of no size, at the wrong cell, before its click.
            ("pointerdown", _) if event.width() == 0 && event.height() == 0 => return,
            ("pointerdown", true) => Input::FingerDown { id, at, target: self.target(event) },
            ("pointermove", true) => Input::FingerMove { id, at },
            (_, true) => Input::FingerUp { id },
            (name, false) => Input::Mouse {
                buttons: event.buttons(),
                target: self.target(event),
                is_down: name == "pointerdown",
                has_modifier: event.ctrl_key() || event.shift_key() || event.alt_key() || event.meta_key(),
            },
        });
    }

    fn feed(self, input: Input) {
        let (state, now) = (self.state, environment::now());
        let mut gestures = self.gestures.write_value();
        let hold_was_due = gestures.hold_due();
        let press = gestures.feed(input, now, &state.settings.read_untracked());
        if gestures.hold_due() != hold_was_due {
            let timer =
                |due: u64| Timeout::new(due.saturating_sub(now) as u32, move || self.feed(Input::HoldTimer));
            self.hold_timer.set_value(gestures.hold_due().map(timer));
        }
        let (pressed, takes_presses) = (gestures.pressed(), state.cells.takes_presses());
        drop(gestures);
        let looks_different = state.cells.press(pressed);
        if looks_different && takes_presses && matches!(pressed, Some(Pressed::Held(_))) {
            dom::vibrate();
        }
        match press {
            Some((gesture, cell)) => state.dispatch(Intent::Press(gesture, cell)),
            None if looks_different => state.cells.redraw(),
            None => {}
        }
    }
}
