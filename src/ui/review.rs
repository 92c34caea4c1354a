//! The replay's controls.

use minesweeper::app::intent::Intent;
use minesweeper::app::model::Model;
use minesweeper::app::review::{Control, Review, SPEEDS};

use super::page::Page;
use super::tag::{Tag, tag};
use super::widgets::{Scale, button, slider};

fn step(model: &Model) -> usize {
    model.review().map_or(0, Review::step)
}

fn steps(model: &Model) -> usize {
    model.review().map_or(0, Review::steps)
}

pub fn controls(page: Page) -> Tag {
    let control = |label, control| button(page, label, Intent::Review(control));
    let arrow =
        |label, icon, which| control("", which).attr("aria-label", label).attr("title", label).icon(icon);
    let timeline = Scale {
        least: 0,
        most: page.peek(steps),
        step: 1,
        value: |model| step(model).to_string(),
        in_words: |model| format!("{} of {}", step(model), steps(model)),
        set: |step| Intent::Review(Control::Seek(step)),
    };
    let play =
        control("", Control::PlayOrPause).attr("class", "main").focused().live_text(page.text(|model| {
            if model.review().and_then(Review::due).is_some() { "Pause replay" } else { "Play" }.into()
        }));
    let transport = tag("div.often")
        .child(arrow("Step back", "back", Control::Back))
        .child(play)
        .child(arrow("Step forward", "forward", Control::Forward))
        .child(speed(page))
        .child(control("Leave review", Control::Leave));
    tag("section.review").attr("aria-label", "Replay").child(slider(page, "Step", timeline)).child(transport)
}

/// The controls that need not stay in view.
pub fn extras(page: Page) -> Tag {
    tag("div.often").child(button(page, "Save replay", Intent::Review(Control::Save)))
}

fn speed(page: Page) -> Tag {
    let chosen = page.peek(|model| model.review().map(Review::speed));
    let list = SPEEDS.iter().enumerate().fold(tag("select"), |list, (place, (name, _))| {
        let option = tag("option").attr("value", &place.to_string()).text(name);
        list.child(if chosen == Some(place) { option.attr("selected", "") } else { option })
    });
    list.clone()
        .attr("aria-label", "Speed")
        .on("change", move |_| page.send(Intent::Review(Control::Speed(list.value().parse().unwrap_or(0)))))
}
