//! A first click can scroll the page or open a dialog, and so put another button under the second.

use std::cell::Cell;

use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent};

use super::browser::dom;

/// Lets a double click press no button but the one that it began on.
pub fn keep_to_one_button() {
    let first = Cell::new(None);
    dom::capture("click", move |click| {
        let button =
            click.target().and_then(|target| target.dyn_into::<Element>().ok()?.closest("button").ok()?);
        let is_repeat = click.dyn_ref::<MouseEvent>().is_some_and(|click| click.detail() > 1);
        if first.replace(button.clone()) != button && is_repeat && button.is_some() {
            click.prevent_default();
            click.stop_propagation();
        }
    });
}
