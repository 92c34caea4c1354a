//! Keeps the grid's elements in step with the model, touching only the cells that changed.

use js_sys::Array;
use leptos::prelude::document;
use minesweeper::app::input::{Pressed, Target};
use minesweeper::app::job::Role;
use minesweeper::app::look::{Badge, Look};
use minesweeper::app::model::Model;
use minesweeper::app::settings::Switch;
use minesweeper::app::speech::words;
use minesweeper::game::Face;
use minesweeper::grid::{Cell, Size};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, Node};

use super::cursor::Cursor;
use super::stamps::Stamps;
use crate::ui::bars::state_name;
use crate::ui::browser::dom;
use crate::ui::tag::tag;

fn badge_name(badge: Badge) -> &'static str {
    match badge {
        Badge::Step => "step",
        Badge::Hint(Role::Clue) => "clue",
        Badge::Hint(Role::Safe) => "safe",
        Badge::Hint(Role::Mine) => "mine",
        Badge::Hint(Role::Guess) => "guess",
        Badge::Hint(Role::WrongFlag) => "wrong-flag",
    }
}

pub struct Painter {
    grid: HtmlElement,
    size: Option<Size>,
    cells: Vec<HtmlElement>,
    /// The same cells on the JavaScript side, where one call finds an element's place.
    lookup: Array,
    /// What each cell shows now, once it has been drawn.
    shown: Vec<Option<Look>>,
    names_places: bool,
    tab_stop: Option<usize>,
    pressed: Vec<usize>,
    stamps: Stamps,
}

impl Painter {
    pub fn new(grid: HtmlElement) -> Self {
        Self {
            grid,
            size: None,
            cells: Vec::new(),
            lookup: Array::new(),
            shown: Vec::new(),
            names_places: false,
            tab_stop: None,
            pressed: Vec::new(),
            stamps: Stamps::new(),
        }
    }

    pub fn paint(&mut self, model: &Model) -> Cursor {
        let grid_had_focus = self.grid.contains(document().active_element().as_deref());
        let size = model.game().size();
        if self.size != Some(size) {
            self.build(size);
        }
        let names_places = model.settings().is_on(Switch::Coordinates);
        if std::mem::replace(&mut self.names_places, names_places) != names_places {
            for (index, look) in self.shown.clone().into_iter().enumerate() {
                _ = look.map(|look| self.draw(index, size.cell(index), look));
            }
        }
        for (index, look) in model.looks().into_iter().enumerate() {
            if self.shown[index] != Some(look) {
                self.draw(index, size.cell(index), look);
            }
        }
        self.set_on_grid("data-state", Some(state_name(model.game().state())));
        self.set_on_grid("data-paused", model.is_paused().then_some(""));
        self.set_on_grid("aria-busy", model.is_busy().then_some("true"));

        let cursor = size.index(model.cursor());
        if self.tab_stop != Some(cursor) {
            self.cells[cursor].set_tab_index(0);
            if let Some(old) = self.tab_stop.replace(cursor) {
                self.cells[old].set_tab_index(-1);
            }
        }
        Cursor { element: self.cells[cursor].clone(), grid_had_focus }
    }

    /// Writing even an equal value would have the browser check every cell's style.
    fn set_on_grid(&self, name: &str, value: Option<&str>) {
        if self.grid.get_attribute(name).as_deref() != value {
            dom::set_attribute(&self.grid, name, value);
        }
    }

    fn build(&mut self, size: Size) {
        let cell = r#"<div role="gridcell" tabindex="-1"></div>"#;
        let row = format!(r#"<div role="row">{}</div>"#, cell.repeat(size.width().into()));
        self.grid.set_inner_html(&row.repeat(size.height().into()));
        for (name, count) in [("--columns", size.width()), ("--rows", size.height())] {
            _ = dom::root().style().set_property(name, &count.to_string());
        }
        self.size = Some(size);
        self.cells = dom::all(&self.grid, "[role=gridcell]");
        self.lookup = self.cells.iter().collect();
        self.shown = vec![None; size.area()];
        self.tab_stop = None;
        self.pressed.clear();
    }

    fn draw(&mut self, index: usize, cell: Cell, look: Look) {
        let (element, before) = (&self.cells[index], self.shown[index].replace(look));
        if before.and_then(|before| before.badge) != look.badge {
            dom::set_attribute(element, "data-badge", look.badge.map(badge_name));
        }
        self.stamps.print(element, look.face);
        if look != Look::plain(look.face) || self.names_places {
            self.add_details(element, cell, look);
        }
    }

    fn add_details(&self, element: &Node, cell: Cell, look: Look) {
        let place = if self.names_places { format!(", {}", words::place(cell)) } else { String::new() };
        if let Some(name) = element.last_child() {
            _ = name.append_child(&tag("span").text(&(look.details() + &place)).element());
        }
        if let Some(chance) = look.chance.filter(|_| look.face == Face::Hidden) {
            let glyph =
                tag("small").attr("aria-hidden", "true").attr("data-percent", &chance.percent.to_string());
            _ = element.append_child(&glyph.text(&chance.glyph()).element());
        }
    }

    pub fn show_pressed(&mut self, pressed: Option<Pressed>) {
        let Some(size) = self.size else { return };
        let is_hidden = |&index: &usize| self.face(index) == Some(Face::Hidden);
        let (look, cells): (_, Vec<usize>) = match pressed {
            Some(Pressed::Cell(cell)) => {
                ("down", Some(size.index(cell)).filter(is_hidden).into_iter().collect())
            }
            Some(Pressed::Around(cell)) => {
                ("down", size.neighbours(cell).map(|near| size.index(near)).filter(is_hidden).collect())
            }
            Some(Pressed::Held(cell)) if size.contains(cell) => ("held", vec![size.index(cell)]),
            _ => ("", Vec::new()),
        };
        for &index in self.pressed.iter().filter(|index| !cells.contains(index)) {
            dom::set_attribute(&self.cells[index], "data-pressed", None);
        }
        for &index in &cells {
            dom::set_attribute(&self.cells[index], "data-pressed", Some(look));
        }
        self.pressed = cells;
    }

    fn face(&self, index: usize) -> Option<Face> {
        Some(self.shown.get(index)?.as_ref()?.face)
    }

    /// The cell that an event happened in.
    pub fn target(&self, event: &web_sys::Event) -> Option<Target> {
        let element = event.target()?.dyn_into::<Element>().ok()?.closest("[role=gridcell]").ok()??;
        let index = usize::try_from(self.lookup.index_of(&element, 0)).ok()?;
        Some(Target { cell: self.size?.cell(index), is_open: self.face(index)?.is_open() })
    }
}
