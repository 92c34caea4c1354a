//! Bringing focus and the view to the cursor's cell, and keeping focus from being lost.

use gloo_timers::callback::Timeout;
use leptos::html::Div;
use leptos::prelude::*;
use leptos::task::{spawn_local, tick};
use minesweeper::app::output::FocusTarget;
use minesweeper::grid::Cell;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::browser::dom;
use super::cells::Cells;

/// A cell is scrolled this far from the frame's edge, so that its neighbours show.
const EDGE_PIXELS: f64 = 28.0;
/// When a dialog closes, Orca in Chromium enters focus mode only if focus rests on the grid this long before a cell.
const GRID_MILLIS: u32 = 300;

/// How far focus has come on its way back from a dialog.
#[derive(Clone, Copy, Default, PartialEq)]
enum Return {
    #[default]
    Done,
    Due,
    OnGrid,
}

#[derive(Clone, Copy)]
pub struct Focus {
    pub frame: NodeRef<Div>,
    pub grid: NodeRef<Div>,
    target: StoredValue<Option<FocusTarget>>,
    way_back: StoredValue<Return>,
}

impl Focus {
    pub fn new() -> Self {
        Self {
            frame: NodeRef::new(),
            grid: NodeRef::new(),
            target: StoredValue::default(),
            way_back: StoredValue::default(),
        }
    }

    pub fn request(self, target: FocusTarget) {
        self.target.update_value(|wanted| *wanted = (*wanted).max(Some(target)));
    }

    pub fn return_by_grid(self) {
        self.way_back.set_value(Return::Due);
    }

    pub fn is_requested(self) -> bool {
        self.target.get_value().is_some()
    }

    pub fn settle_once_drawn(self, cells: Cells) {
        let focused = dom::focused();
        spawn_local(async move {
            // A component that has just appeared gets its turn to take focus first.
            tick().await;
            self.settle(focused, cells);
        });
    }

    fn settle(self, focused_before: Option<Element>, cells: Cells) -> Option<()> {
        let (target, cursor) = (self.target.write_value().take(), cells.cursor());
        let way_back = self.way_back.get_value();
        if way_back == Return::Due {
            self.way_back.set_value(Return::Done);
        }
        // The result and the pause mark what to do next. Of two marks, the later is the more pressing.
        let next_step = || dom::all(&dom::root(), ".next-step").last();
        if let Some(control) = (target == Some(FocusTarget::NextStep)).then(next_step).flatten() {
            dom::focus_in_place(control.unchecked_ref());
            return None;
        }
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
        if follows_cursor || target >= Some(FocusTarget::FocusCursor) {
            match way_back {
                Return::Done if dom::focused().as_ref() != Some(&cell) => dom::focus_in_place(&cell),
                Return::Due => self.rest_on_grid(&grid, cells),
                Return::Done | Return::OnGrid => {}
            }
        }
        let element_of =
            |cell: Cell| grid.children().item(cell.row.into())?.children().item(cell.column.into());
        if let Some([from, to]) = target.and(cells.opening()) {
            dom::centre_within(&frame, &element_of(from)?, &element_of(to)?);
        }
        // A marked cell brings the rest of its explanation, as far as that fits.
        if target? == FocusTarget::ShowMarks || cell.has_attribute("data-badge") {
            for marked in dom::all(&grid, "[data-badge]").chain(dom::all(&grid, "[data-face=exploded]")) {
                dom::scroll_within(&frame, &marked, EDGE_PIXELS);
            }
        }
        if target > Some(FocusTarget::ShowMarks) {
            dom::scroll_within(&frame, &cell, EDGE_PIXELS);
        }
        if target >= Some(FocusTarget::ShowBoard) && frame.get_bounding_client_rect().top() < 0.0 {
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        Some(())
    }

    fn rest_on_grid(self, grid: &HtmlElement, cells: Cells) {
        self.way_back.set_value(Return::OnGrid);
        dom::focus_in_place(grid);
        let go_on = move || {
            self.way_back.set_value(Return::Done);
            self.settle(None, cells);
        };
        Timeout::new(GRID_MILLIS, go_on).forget();
    }
}
