//! Bringing focus and the view to the cursor's cell, and keeping focus from being lost.

use leptos::html::Div;
use leptos::prelude::*;
use leptos::task::{spawn_local, tick};
use minesweeper::app::output::FocusTarget;
use minesweeper::grid::Cell;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::browser::dom;
use super::cells::Cells;

/// A cell is scrolled clear of the shading at the frame's edge.
const EDGE_PIXELS: f64 = 28.0;

#[derive(Clone, Copy)]
pub struct Focus {
    pub frame: NodeRef<Div>,
    pub grid: NodeRef<Div>,
    target: StoredValue<Option<FocusTarget>>,
}

impl Focus {
    pub fn new() -> Self {
        Self { frame: NodeRef::new(), grid: NodeRef::new(), target: StoredValue::default() }
    }

    pub fn request(self, target: FocusTarget) {
        self.target.update_value(|wanted| *wanted = (*wanted).max(Some(target)));
    }

    pub fn is_requested(self) -> bool {
        self.target.get_value().is_some()
    }

    pub fn settle_once_drawn(self, cells: Cells) {
        let focused = dom::focused();
        spawn_local(async move {
            // A component that has just appeared gets its turn to take focus first.
            tick().await;
            self.settle(focused, cells.cursor());
        });
    }

    fn settle(self, focused_before: Option<Element>, cursor: Cell) -> Option<()> {
        let target = self.target.write_value().take();
        let (frame, grid) = self.frame.get_untracked().zip(self.grid.get_untracked())?;
        let follows_cursor = match dom::focused() {
            Some(focused) => grid.contains(Some(&focused)),
            // The control that had focus has gone, or is disabled.
            None => {
                focused_before.is_some_and(|control| !control.is_connected() || dom::is_disabled(&control))
            }
        };
        (follows_cursor || target.is_some()).then_some(())?;
        let row = grid.children().item(cursor.row.into())?;
        let cell: HtmlElement = row.children().item(cursor.column.into())?.unchecked_into();
        if (follows_cursor || target == Some(FocusTarget::FocusCursor))
            && dom::focused().as_ref() != Some(&cell)
        {
            dom::focus_in_place(&cell);
        }
        target?;
        // A marked cell brings the rest of its explanation, as far as that fits.
        if cell.has_attribute("data-badge") {
            dom::all(&grid, "[data-badge]")
                .for_each(|marked| dom::scroll_within(&frame, &marked, EDGE_PIXELS));
        }
        dom::scroll_within(&frame, &cell, EDGE_PIXELS);
        if target >= Some(FocusTarget::ShowBoard) && frame.get_bounding_client_rect().top() < 0.0 {
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        Some(())
    }
}
