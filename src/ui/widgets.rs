//! The few controls that the page is made of.

use minesweeper::app::intent::Intent;
use minesweeper::app::model::Model;
use minesweeper::app::settings::{Setting, Switch};
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::browser::dom;
use super::page::Page;
use super::tag::{Live, Tag, tag};

impl Tag {
    /// Adds a symbol from the sprite in `index.html`.
    pub fn icon(self, name: &str) -> Self {
        self.markup(&format!(r##"<svg class="icon" aria-hidden="true"><use href="#icon-{name}"/></svg>"##))
    }

    /// Sends `intent` when pressed.
    pub fn sends(self, page: Page, intent: Intent) -> Self {
        self.on("click", move |_| page.send(intent.clone()))
    }

    pub fn disabled(self, when: Live) -> Self {
        self.bind(when, |button, disabled| {
            dom::keep_focus_from(button);
            dom::set_attribute(button, "disabled", disabled);
        })
    }

    /// The text in a field.
    pub fn value(&self) -> String {
        self.element::<HtmlInputElement>().value()
    }
}

pub fn button(page: Page, label: &str, intent: Intent) -> Tag {
    tag("button").attr("type", "button").text(label).sends(page, intent)
}

/// An on-off switch. The style sheet draws its track, and the word for its state.
pub fn switch(
    page: Page,
    label: &str,
    is_on: impl Fn(&Model) -> bool + Copy + 'static,
    set: impl Fn(bool) -> Intent + 'static,
) -> Tag {
    tag("button")
        .attr("role", "switch")
        .live_attr("aria-checked", page.state(is_on))
        .on("click", move |_| page.send(set(!page.peek(is_on))))
        .child(tag("span").text(label))
        .child(tag("span.track").attr("aria-hidden", "true"))
}

pub fn setting_switch(page: Page, label: &str, which: Switch) -> Tag {
    switch(
        page,
        label,
        move |model| model.settings().is_on(which),
        move |on| Intent::Set(Setting::Switch(which, on)),
    )
}

/// A drop-down list. `choose` is given the place of the chosen name.
pub fn select(
    page: Page,
    label: &str,
    names: &mut dyn Iterator<Item = String>,
    chosen: usize,
    choose: fn(usize) -> Intent,
) -> Tag {
    let list = names.enumerate().fold(tag("select"), |list, (place, name)| {
        let option = tag("option").attr("value", &place.to_string()).text(&name);
        list.child(if place == chosen { option.attr("selected", "") } else { option })
    });
    list.clone()
        .attr("aria-label", label)
        .on("change", move |_| page.send(choose(list.value().parse().unwrap_or(0))))
}

/// What a slider stands for.
pub struct Scale {
    pub least: usize,
    pub most: usize,
    pub step: usize,
    pub value: fn(&Model) -> String,
    pub in_words: fn(&Model) -> String,
    pub set: fn(usize) -> Intent,
}

pub fn slider(page: Page, label: &str, scale: Scale) -> Tag {
    let input = tag("input").attr("type", "range");
    let field = input.clone();
    let input = input
        .attr("min", &scale.least.to_string())
        .attr("max", &scale.most.to_string())
        .attr("step", &scale.step.to_string())
        .live_attr("aria-valuetext", page.text(scale.in_words))
        .bind(page.text(scale.value), |input, value| {
            input.unchecked_ref::<HtmlInputElement>().set_value(value.unwrap_or_default());
        })
        .on("input", move |_| page.send((scale.set)(field.value().parse().unwrap_or(scale.least))));
    let in_words = tag("span").attr("aria-hidden", "true").live_text(page.text(scale.in_words));
    tag("label.slider").text(label).child(input).child(in_words)
}

/// A part of the page that is there only while `key` is, and is made anew when it changes.
pub fn part(page: Page, key: Live, build: fn(Page) -> Tag) -> Tag {
    tag("div.part").live_child(key, move |_| build(page))
}
