//! A face's markup, made once and copied into cells.
//!
//! A changed cell gets a new block element for its name. Text edited in place, and in Firefox new inline
//! text too, floods Orca's event queue, and a large opening or a loss then goes unannounced. The `gridcell`
//! itself stays, since it may hold focus.

use leptos::prelude::document;
use minesweeper::app::speech::words;
use minesweeper::game::Face;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, Node};

use crate::ui::tag::tag;

#[wasm_bindgen]
extern "C" {
    /// A cell that takes ready-made strings: decoding them anew for each of 400 cells would take longer
    /// than the change itself.
    type Stamped;

    #[wasm_bindgen(method, js_name = setAttribute)]
    fn set_attribute(this: &Stamped, name: &JsValue, value: &JsValue);
}

struct Stamp {
    face: Face,
    value: JsValue,
    children: Node,
}

impl Stamp {
    fn new(face: Face) -> Self {
        let name = words::face(face);
        let value = match face {
            Face::Hidden => "hidden",
            Face::Open(0) => "0",
            Face::Open(_) => name,
            Face::Flag => "flag",
            Face::Mine => "mine",
            Face::Exploded => "exploded",
            Face::WrongFlag => "wrong-flag",
        };
        // A digit is its own name, which halves the elements that a large opening makes.
        let label = tag(if matches!(face, Face::Open(1..)) { "div" } else { "div.name" }).text(name);
        let children = if matches!(face, Face::Hidden | Face::Open(_)) {
            label.element()
        } else {
            let (holder, both) = (tag("div").icon(value).child(label), document().create_document_fragment());
            while let Some(child) = holder.element::<Node>().first_child() {
                _ = both.append_child(&child);
            }
            both.into()
        };
        Self { face, value: value.into(), children }
    }
}

pub struct Stamps {
    attribute: JsValue,
    made: Vec<Stamp>,
}

impl Stamps {
    pub fn new() -> Self {
        Self { attribute: "data-face".into(), made: Vec::new() }
    }

    pub fn print(&mut self, cell: &HtmlElement, face: Face) {
        let known = self.made.iter().position(|stamp| stamp.face == face).unwrap_or_else(|| {
            self.made.push(Stamp::new(face));
            self.made.len() - 1
        });
        let stamp = &self.made[known];
        cell.unchecked_ref::<Stamped>().set_attribute(&self.attribute, &stamp.value);
        cell.replace_children_with_node_1(&stamp.children.clone_node_with_deep(true).unwrap_throw());
    }
}
