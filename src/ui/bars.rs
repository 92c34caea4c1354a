//! What surrounds the board: the levels, the counter and clock, the notice and Tap to flag.

use minesweeper::app::intent::{Dialog, Intent, Offer};
use minesweeper::app::model::Model;
use minesweeper::app::settings::Switch;
use minesweeper::game::State;
use minesweeper::grid::Level;

use super::page::Page;
use super::tag::{Live, Tag, tag};
use super::widgets::{button, part, setting_switch};
use super::{race, review};

pub fn state_name(state: State) -> &'static str {
    match state {
        State::Ready => "ready",
        State::Playing => "playing",
        State::Won => "won",
        State::Lost => "lost",
    }
}

pub fn header(page: Page) -> Tag {
    let mut levels = tag("div.levels").attr("role", "group").attr("aria-label", "Level");
    for level in Level::ALL.map(Some).into_iter().chain([None]) {
        let choice = match level {
            Some(level) => button(page, level.name(), Intent::Level(level)),
            None => button(page, "Custom", Intent::Open(Dialog::Custom)),
        };
        let is_chosen = page.state(move |model| model.board().setup.level() == level);
        levels = levels.child(choice.live_attr("aria-pressed", is_chosen));
    }
    tag("div.masthead").child(tag("h1").icon("mine").text("Minesweeper")).child(levels)
}

fn figure(icon: &str, label: &str, id: &str, value: Live) -> Tag {
    tag("p.figure")
        .icon(icon)
        .child(tag("span.unseen").text(label))
        .child(tag("span").attr("id", id).live_text(value))
}

pub fn status(page: Page) -> Tag {
    tag("div.status")
        .live_attr("data-mood", page.text(|model| state_name(model.game().state()).into()))
        .child(figure(
            "flag",
            "Mines left ",
            "mines-left",
            page.text(|model| model.game().mines_left().to_string()),
        ))
        .child(tag("button").icon("face").text("New game").sends(page, Intent::NewGame))
        .child(figure("clock", "Seconds ", "clock", page.timed(Model::clock)))
}

pub fn dock(page: Page) -> Tag {
    let notice = tag("div.message")
        .child(tag("p#notice").live_text(page.text(|model| model.notice().into())))
        .child(part(page, page.when(|model| model.offer().is_some()), offer));
    let flag_mode = tag("div.flag-mode")
        .child(setting_switch(page, "Tap to flag", Switch::TapToFlag))
        .icon("flag")
        .live_attr("hidden", page.when(|model| model.review().is_some()));
    let reviewed = page.maybe(|model| model.review().map(|review| review.steps().to_string()));
    tag("div.dock")
        .child(part(page, page.when(|model| model.is_race() && model.review().is_none()), race::strip))
        .child(part(page, reviewed, review::controls))
        .child(tag("div.dock-line").child(notice).child(flag_mode))
}

fn offer(page: Page) -> Tag {
    button(page, "", Intent::AcceptOffer).live_text(page.maybe(|model| {
        let label = match model.offer()? {
            Offer::Move => "Show the move",
            Offer::ShowOdds => "Show probabilities",
            Offer::HideOdds => "Hide probabilities",
            Offer::Ordinary(_) => "Play an ordinary board",
            Offer::Remember => "Keep it on this device",
        };
        Some(label.into())
    }))
}
