//! Bringing focus and the view to the cursor's cell, and keeping focus from being lost.

use leptos::html::Div;
use leptos::prelude::*;
use leptos::task::{spawn_local, tick};
use minesweeper::grid::Cell;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::browser::dom;
use super::state::State;

/// A cell is scrolled clear of the shading at the frame's edge.
const EDGE_PIXELS: f64 = 28.0;

/// Each does what the one before it does, and more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Aim {
    ShowCursor,
    ShowBoard,
    FocusCursor,
}

#[derive(Clone, Copy)]
pub struct Focus {
    pub frame: NodeRef<Div>,
    pub grid: NodeRef<Div>,
    aim: StoredValue<Option<Aim>>,
}

impl Focus {
    pub fn new() -> Self {
        Self { frame: NodeRef::new(), grid: NodeRef::new(), aim: StoredValue::default() }
    }

    pub fn aim(self, aim: Aim) {
        self.aim.update_value(|wanted| *wanted = (*wanted).max(Some(aim)));
    }

    pub fn is_aiming(self) -> bool {
        self.aim.get_value().is_some()
    }

    pub fn settle_once_drawn(self, state: State) {
        let focused = dom::focused();
        spawn_local(async move {
            // A component that has just appeared gets its turn to take focus first.
            tick().await;
            self.settle(focused, state.read(|model| model.play().cursor()));
        });
    }

    fn settle(self, focused_before: Option<Element>, cursor: Cell) -> Option<()> {
        let aim = self.aim.write_value().take();
        let (frame, grid) = self.frame.get_untracked().zip(self.grid.get_untracked())?;
        let follows_cursor = match dom::focused() {
            Some(focused) => grid.contains(Some(&focused)),
            // The control that had focus has gone, or is disabled.
            None => {
                focused_before.is_some_and(|control| !control.is_connected() || dom::is_disabled(&control))
            }
        };
        (follows_cursor || aim.is_some()).then_some(())?;
        let row = grid.children().item(cursor.row.into())?;
        let cell: HtmlElement = row.children().item(cursor.column.into())?.unchecked_into();
        if (follows_cursor || aim == Some(Aim::FocusCursor)) && dom::focused().as_ref() != Some(&cell) {
            dom::focus_in_place(&cell);
        }
        aim?;
        // A marked cell brings the rest of its explanation, as far as that fits.
        if cell.has_attribute("data-badge") {
            dom::all(&grid, "[data-badge]")
                .for_each(|marked| dom::scroll_within(&frame, &marked, EDGE_PIXELS));
        }
        dom::scroll_within(&frame, &cell, EDGE_PIXELS);
        if aim >= Some(Aim::ShowBoard) && frame.get_bounding_client_rect().top() < 0.0 {
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        Some(())
    }
}
