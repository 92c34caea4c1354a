//! What a finished game leaves below the board: its figures, the race's chart, and the way into Review.

use minesweeper::app::intent::Intent;
use minesweeper::app::model::Model;
use minesweeper::app::review::Control;

use super::chart::chart;
use super::page::Page;
use super::tag::{Tag, tag};
use super::widgets::{button, part};

pub fn aftermath(page: Page) -> Tag {
    // Two games can have the same line and differ in the rest.
    let key = page.maybe(|model| match model.stats_line() {
        Some(line) => Some(format!("{line}{}{}", model.code(), model.record().presses.len())),
        None => model.is_race().then(String::new),
    });
    part(page, key, panel)
}

fn panel(page: Page) -> Tag {
    let review = button(page, "Review", Intent::Review(Control::Start));
    let Some(line) = page.peek(Model::stats_line) else {
        return tag("div.aftermath")
            .child(tag("p").text("The ghost’s replay shows the mines."))
            .child(review);
    };
    let panel = tag("div.aftermath").child(tag("p#stats").text(&line));
    let panel = match page.peek(Model::race_chart) {
        Some(race) => {
            let ghost = button(page, "Watch ghost", Intent::Review(Control::StartGhost));
            panel.child(tag("div.often").child(review).child(ghost)).child(chart(&race))
        }
        None => panel.child(review),
    };
    panel.child(tag("p#loss-verdict").live_text(page.maybe(Model::loss_verdict))).child(figures(page))
}

fn figures(page: Page) -> Tag {
    let list = page.peek(Model::figures).into_iter().fold(tag("dl"), |list, (name, value, meaning)| {
        list.child(tag("dt").text(name)).child(tag("dd").text(&value).child(tag("small").text(meaning)))
    });
    tag("details").child(tag("summary").text("More statistics")).child(list)
}
