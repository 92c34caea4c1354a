//! The outline of a board that stands in while the page loads. `outline.js` notes a press on it.

use leptos::prelude::document;
use minesweeper::grid::{Cell, Level};

pub fn pressed_cell() -> Option<Cell> {
    let index = document().query_selector(".outline [data-index]").ok()??.get_attribute("data-index")?;
    Level::Beginner.setup().size().cells().nth(index.parse().ok()?)
}
