//! Bringing focus and the view to the cursor's cell.

use leptos::prelude::document;
use web_sys::HtmlElement;

use crate::ui::browser::dom;
use crate::ui::page::Aim;

const DOCK_GAP: i32 = 12;

/// The cursor's element after a paint.
pub struct Cursor {
    pub element: HtmlElement,
    pub grid_had_focus: bool,
}

impl Cursor {
    /// Focus that is anywhere in the grid follows the cursor, asked or not.
    pub fn aim(self, aim: Option<Aim>) {
        let has_focus = document().active_element().as_ref() == Some(&*self.element);
        if !has_focus && (self.grid_had_focus || aim == Some(Aim::Focus)) {
            dom::focus_in_place(&self.element);
        }
        if aim.is_some() {
            show(&self.element);
            // The dock may yet grow, with the words that go with this move.
            dom::next_frame(move || show(&self.element));
        }
    }
}

/// Scrolls a cell into view, clear of the dock. A marked cell brings the rest of its hint, as far as that fits.
fn show(cell: &HtmlElement) {
    let dock = dom::find(".dock").map_or(0, |dock| dock.offset_height());
    _ = dom::root().style().set_property("scroll-padding-bottom", &format!("{}px", dock + DOCK_GAP));
    let marked =
        if cell.has_attribute("data-badge") { dom::all(&dom::root(), "[data-badge]") } else { Vec::new() };
    marked.iter().chain([cell]).for_each(|cell| dom::scroll_to(cell));
}
