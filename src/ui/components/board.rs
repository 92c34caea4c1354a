//! The frame that the grid scrolls in, with the room that it may take and the pause that covers it.

use leptos::html;
use leptos::prelude::*;
use minesweeper::app::board_fit::Room;
use minesweeper::app::keys;
use minesweeper::app::layers::Dialog;
use minesweeper::app::model::Intent;
use minesweeper::app::output::FocusTarget;
use minesweeper::app::settings::{SettingsIntent, Switch};
use minesweeper::app::view::Mode;
use minesweeper::t;
use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};

use super::controls::Button;
use super::grid::Grid;
use super::icon::{self, Icon};
use super::placeholder::Later;
use super::translated::Translated;
use crate::ui::browser::dom;
use crate::ui::effect::effect;
use crate::ui::panel::Panel;
use crate::ui::state::State;

/// As in the style sheets.
const WIDE_SCREEN: &str = "(min-width: 1000px) and (min-height: 481px) and (orientation: landscape)";

/// Calls `measure` now, and whenever the element changes size.
fn watch_size(element: NodeRef<html::Div>, measure: impl Fn(&Element) + Copy + 'static) {
    element.on_load(move |element| {
        measure(&element);
        let observed = element.clone();
        let on_resize = Closure::<dyn Fn()>::new(move || measure(&observed)).into_js_value();
        _ = ResizeObserver::new(on_resize.unchecked_ref()).map(|observer| observer.observe(&element));
    });
}

/// The grid in its frame, with whatever lies over it.
#[component]
pub fn Board() -> impl IntoView {
    let state = State::expect();
    let (room, frame) = (NodeRef::new(), state.focus.frame);
    // The style sheet gives an empty element the size that the board may have, and a border for the spare height.
    watch_size(room, move |room| {
        let measured = Room {
            width: room.client_width() as u32,
            height: room.client_height() as u32,
            spare_height: room.client_top() as u32,
            is_upright: dom::matches_media("(orientation: portrait)"),
            is_wide: dom::matches_media(WIDE_SCREEN),
            has_touch_screen: dom::matches_media("(any-pointer: coarse)"),
        };
        state.dispatch(Intent::Measured(measured));
    });
    let show = move |target| {
        state.focus.request(target);
        state.focus.settle_once_drawn(state.cells);
    };
    // The frame gives up height for a message or a dialog, and what those speak of must stay in view.
    let height = StoredValue::new(0);
    watch_size(frame, move |frame| {
        let has_shrunk =
            std::mem::replace(&mut *height.write_value(), frame.client_height()) > frame.client_height();
        if state.dialog.get_untracked() == Some(Dialog::Ask) {
            show(FocusTarget::ShowCursor);
        } else if has_shrunk && state.fit.get_untracked().is_some_and(|fit| !fit.is_pinched) {
            show(FocusTarget::ShowMarks);
        }
    });
    // A pinch keeps its own place in view.
    let fit = Memo::new(move |_| state.fit.get());
    effect(move || {
        if fit.get().is_some_and(|fit| !fit.is_pinched) {
            show(FocusTarget::ShowCursor);
        }
    });
    let is_tall = move || fit.get().is_some_and(|fit| fit.scrolls_down(state.room.get()));
    // A phone's reader has no use for the names of keys.
    let has_no_keys = move || state.is_on(Switch::AskBeforeOpening) && state.room.read().has_touch_screen;
    view! {
        <div
            class="field"
            class:scrolls=move || is_tall() || state.has_map()
            data-state=move || state.game.read().state_name()
        >
            <div class="room" node_ref=room />
            // Orca does not speak a grid's description, so the key help stands before it as text.
            <Translated>
                <Button class="before-grid" label=t!("touch-reader") intent=SettingsIntent::TouchReaderMode />
                <p id="key-help" class="unseen" hidden=has_no_keys>
                    {move || keys::help_line(state.settings.read().keys())}
                </p>
            </Translated>
            <div class="frame" class:tall=is_tall node_ref=frame>
                <Grid />
                <Later panel=Panel::Pointer />
            </div>
            <Later panel=Panel::SheetBackdrop />
            <div class="map-place">
                <Later panel=Panel::Map />
            </div>
            <Translated>
                <Show when=move || state.game.read().mode == Mode::Paused>
                    <Paused />
                </Show>
            </Translated>
        </div>
    }
}

/// The button Go to the board, which is the page's first tab stop.
#[component]
pub fn SkipToBoard() -> impl IntoView {
    let state = State::expect();
    let go = move |_| {
        state.focus.request(FocusTarget::FocusCursor);
        state.focus.settle_once_drawn(state.cells);
    };
    view! {
        <button type="button" class="before-grid" aria-describedby="key-help" on:click=go>
            {t!("skip-to-board")}
        </button>
    }
}

/// The word Paused and the Resume button, in place of the cells.
#[component]
fn Paused() -> impl IntoView {
    let resume = NodeRef::<html::Button>::new();
    resume.on_load(|resume| dom::focus_in_place(&resume));
    view! {
        <div class="paused">
            <p>{t!("paused-title")}</p>
            <button
                type="button"
                class="main next-step"
                node_ref=resume
                on:click=State::expect().sender(Intent::TogglePause)
            >
                <Icon drawing=icon::PLAY />
                {t!("resume")}
            </button>
        </div>
    }
}
