//! Elements whose text and attributes follow Leptos signals.
//!
//! Leptos's `view!` compiles every element's shape to a type of its own. This one untyped builder does
//! the same job within the page's size budget (see `docs/performance.md`).

use std::cell::RefCell;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event};

use super::browser::dom;

/// Brings one text, attribute or part up to date.
type Binding = Box<dyn FnMut()>;

thread_local! {
    /// The bindings of whatever is being built.
    static BINDINGS: RefCell<Vec<Binding>> = RefCell::default();
}

fn with_bindings(build: &dyn Fn() -> Tag) -> (Tag, Vec<Binding>) {
    let outer = BINDINGS.take();
    (build(), BINDINGS.replace(outer))
}

/// Builds a component that lives as long as the page, with one effect for all that it binds. An effect
/// for each binding would slow every press, and a signal never lets go of an effect that was disposed.
pub fn component(build: &dyn Fn() -> Tag) -> Tag {
    let (tag, mut bindings) = with_bindings(build);
    dom::watch(move || bindings.iter_mut().for_each(|update| update()));
    tag
}

#[derive(Clone)]
pub struct Tag(Element);

/// A new element, written as `"p"`, `"p.class"` or `"p#id"`.
pub fn tag(selector: &str) -> Tag {
    let split = selector.bytes().position(|byte| matches!(byte, b'.' | b'#')).unwrap_or(selector.len());
    let (name, rest) = selector.split_at(split);
    let tag = Tag(document().create_element(name).unwrap_throw());
    match rest.split_at_checked(1) {
        Some((".", class)) => tag.attr("class", class),
        Some((_, id)) => tag.attr("id", id),
        None => tag,
    }
}

impl Tag {
    /// Takes over an element that is already in the page.
    pub fn of(element: Element) -> Self {
        Self(element)
    }

    /// The element as the browser's type for it.
    pub fn element<T: JsCast>(&self) -> T {
        self.0.clone().unchecked_into()
    }

    pub fn attr(self, name: &str, value: &str) -> Self {
        dom::set_attribute(&self.0, name, Some(value));
        self
    }

    pub fn text(self, text: &str) -> Self {
        _ = self.0.append_with_str_1(text);
        self
    }

    pub fn child(self, child: Tag) -> Self {
        _ = self.0.append_child(&child.0);
        self
    }

    /// Adds markup of the page's own making. Text from outside goes through [`Tag::text`].
    pub fn markup(self, markup: &str) -> Self {
        _ = self.0.insert_adjacent_html("beforeend", markup);
        self
    }

    /// The handler lives as long as the part of the page that it was made for.
    pub fn on(self, name: &str, handler: impl Fn(Event) + 'static) -> Self {
        self.on_boxed(name, Box::new(handler))
    }

    fn on_boxed(self, name: &str, handler: Box<dyn Fn(Event)>) -> Self {
        let handler = Closure::wrap(handler);
        _ = self.0.add_event_listener_with_callback(name, handler.as_ref().unchecked_ref());
        StoredValue::new_local(handler);
        self
    }

    /// Calls `write` with what `read` gives, at first and then whenever that changes.
    pub fn bind(self, read: Live, write: impl Fn(&Element, Option<&str>) + 'static) -> Self {
        self.bind_boxed(read, Box::new(write))
    }

    fn bind_boxed(self, read: Live, write: Writer) -> Self {
        let (element, mut shown) = (self.0.clone(), None);
        self.keep_updated(Box::new(move || {
            let value = read();
            if shown.as_ref() != Some(&value) {
                write(&element, value.as_deref());
                shown = Some(value);
            }
        }))
    }

    fn keep_updated(self, binding: Binding) -> Self {
        BINDINGS.with_borrow_mut(|bindings| bindings.push(binding));
        self
    }

    pub fn live_text(self, read: Live) -> Self {
        self.bind(read, |element, text| element.set_text_content(text))
    }

    pub fn live_attr(self, name: &'static str, read: Live) -> Self {
        self.bind(read, move |element, value| dom::set_attribute(element, name, value))
    }

    /// Holds what `build` makes, anew for each value of `key`, and nothing while there is none.
    pub fn live_child(self, key: Live, build: impl Fn(&str) -> Tag + 'static) -> Self {
        self.live_child_boxed(key, Box::new(build))
    }

    fn live_child_boxed(self, key: Live, build: Box<dyn Fn(&str) -> Tag>) -> Self {
        let (element, owner) = (self.0.clone(), Owner::new());
        let (mut shown, mut bindings) = (None, Vec::new());
        self.keep_updated(Box::new(move || {
            let key = key();
            if shown != key {
                dom::keep_focus_from(&element);
                element.set_text_content(None);
                bindings.clear();
                let build = |key: &String| untrack(|| with_bindings(&|| build(key)));
                if let Some((child, its_bindings)) = owner.with_cleanup(|| key.as_ref().map(build)) {
                    _ = element.append_child(&child.0);
                    bindings = its_bindings;
                }
                shown = key;
            }
            bindings.iter_mut().for_each(|update| update());
        }))
    }

    /// Takes focus as soon as it is in the page.
    pub fn focused(self) -> Self {
        let element: web_sys::HtmlElement = self.element();
        dom::watch(move || _ = element.focus());
        self
    }
}

/// A value read from signals. `None` is an absent attribute, text or part.
pub type Live = Box<dyn Fn() -> Option<String>>;
type Writer = Box<dyn Fn(&Element, Option<&str>)>;
