//! The challenge, the two progress bars and the verdict.

use minesweeper::app::clock::Instant;
use minesweeper::app::intent::Intent;
use minesweeper::app::model::Model;
use minesweeper::app::speech::words;

use super::page::Page;
use super::tag::{Tag, tag};
use super::widgets::{button, part};

pub fn strip(page: Page) -> Tag {
    let bars = tag("div.bars").child(bar(page, "You", |model, now| opened(model, now, 0))).child(bar(
        page,
        "Ghost",
        |model, now| opened(model, now, 1),
    ));
    let rematch = part(page, page.when(|model| model.verdict().is_some()), |page| {
        button(page, "Rematch", Intent::Rematch)
    });
    tag("section.race")
        .attr("aria-label", "Race")
        .child(tag("p#race-line").live_text(page.timed(Model::race_line)))
        .child(bars)
        .child(rematch)
}

fn opened(model: &Model, now: Instant, racer: usize) -> String {
    let cells = model.race_standing(now).unwrap_or_default()[racer];
    let setup = model.board().setup;
    format!("{cells} {} {}", setup.safe_cells(), words::progress(cells, setup))
}

/// Each value gets a new element: readers speak or beep at every change to a bar that stays.
fn bar(page: Page, racer: &'static str, figures: fn(&Model, Instant) -> String) -> Tag {
    tag("div.part").live_child(page.timed(figures), move |figures| {
        let mut figures = figures.split(' ');
        let mut next = || figures.next().unwrap_or_default();
        let bar = tag("progress").attr("aria-label", racer).attr("value", next()).attr("max", next());
        let beside = |text| tag("span").attr("aria-hidden", "true").text(text);
        tag("div.part").child(beside(racer)).child(bar).child(beside(next()))
    })
}
