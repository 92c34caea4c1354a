//! The minefield. It listens for all its cells.

use leptos::prelude::*;
use minesweeper::app::cursor::CursorIntent;
use minesweeper::app::input::Input;
use minesweeper::app::view::Mode;
use minesweeper::t;
use web_sys::{FocusEvent, KeyboardEvent, MouseEvent};

use super::cell::Cell;
use super::translated::anew;
use crate::ui::cells::CellSignals;
use crate::ui::pointers::Pointers;
use crate::ui::state::State;

const MIDDLE_BUTTON: i16 = 1;

/// The rows of cells.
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
        let used = state.read_key(&event, |key, choices| key.on_grid(choices, cursor, untrack(is_turned)));
        state.press_key(&event, used);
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
    let rows = anew(move || {
        let rows = state.cells.rows.get().into_iter().enumerate();
        rows.map(|(row, cells)| view! { <Row row cells /> }).collect_view().into_any()
    });
    view! {
        <div
            role="grid"
            tabindex="-1"
            node_ref=state.focus.grid
            // With a language of its own, it is not laid out in the page's new one before its cells are made anew.
            lang=move || state.language.get().tag
            aria-label=move || state.language.with(|_| t!("minefield"))
            aria-busy=move || state.game.read().is_busy.then_some("true")
            data-state=move || state.game.read().state_name()
            class:turned=is_turned
            class:waiting=move || state.game.read().mode == Mode::Waiting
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
            on:touchend=move |event| pointers.end_touch(&event)
        >
            {rows}
        </div>
    }
}

/// One row of cells.
#[component]
fn Row(row: usize, cells: Vec<CellSignals>) -> impl IntoView {
    let first = row * cells.len();
    let cells = (first..).zip(cells).map(|(index, signals)| view! { <Cell index signals /> });
    view! { <div role="row">{cells.collect_view()}</div> }
}
