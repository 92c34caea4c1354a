//! The replay's controls.

use minesweeper::app::intent::Intent;
use minesweeper::app::model::Model;
use minesweeper::app::review::{Control, Review, SPEEDS};

use super::browser::dom;
use super::page::Page;
use super::tag::{Tag, tag};
use super::widgets::{Scale, button, part, select, slider};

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
    let timeline = slider(page, "Step", timeline).child(part(page, page.maybe(guesses), guess_marks));
    // From the board's top, following the steps never moves these controls from under a finger.
    dom::watch(|| _ = dom::find("[role=row]").map(|top| dom::scroll_to(&top)));
    tag("section.review").attr("aria-label", "Replay").child(timeline).child(transport)
}

fn guesses(model: &Model) -> Option<String> {
    model.review()?.guesses_in_words()
}

fn guess_marks(page: Page) -> Tag {
    let marks: String = page.peek(|model| {
        let guessed = model.review().into_iter().flat_map(Review::guessed_steps);
        guessed.map(|step| format!("M{step} 0v1")).collect()
    });
    let steps = page.peek(steps);
    tag("div.guesses").markup(&format!(
        r#"<svg aria-hidden="true" viewBox="0 0 {steps} 1" preserveAspectRatio="none"><path d="{marks}"/></svg>"#
    ))
}

/// The controls that need not stay in view.
pub fn extras(page: Page) -> Tag {
    let has_no_guess =
        page.when(|model| model.review().and_then(|review| review.guessed_steps().next()).is_none());
    let buttons = tag("div.often")
        .child(button(page, "Next guess", Intent::Review(Control::NextGuess)).disabled(has_no_guess))
        .child(
            button(page, "Probabilities", Intent::ToggleOdds)
                .live_attr("aria-pressed", page.state(Model::shows_odds)),
        )
        .child(button(page, "Save replay", Intent::Review(Control::Save)));
    tag("div.extras").child(buttons).child(tag("p#guesses").live_text(page.maybe(guesses)))
}

fn speed(page: Page) -> Tag {
    let chosen = page.peek(|model| model.review().map_or(0, Review::speed));
    let mut names = SPEEDS.iter().map(|&(name, _)| name.into());
    select(page, "Speed", &mut names, chosen, |speed| Intent::Review(Control::Speed(speed)))
}
