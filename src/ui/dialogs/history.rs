//! The History dialog: one league's counts, times and replays.

use minesweeper::app::history::{League, Table};
use minesweeper::app::intent::{Dialog, HistoryAction, Intent};
use minesweeper::app::model::Model;
use minesweeper::app::speech::words;

use crate::ui::chart::chart;
use crate::ui::page::Page;
use crate::ui::tag::{Tag, tag};
use crate::ui::widgets::{button, part, select};

pub fn history(page: Page) -> Tag {
    let mut names = League::all().map(|league| words::capitalised(league.name()));
    let leagues = select(page, "Level", &mut names, page.peek(|model| model.history().0.place()), |place| {
        Intent::History(HistoryAction::Show(League::new(place).unwrap_or_default()))
    });
    let shown = page.text(|model| format!("{} {}", model.history().0.place(), model.history().1.games()));
    let lifetime = match page.peek(Model::remembers) {
        true => "",
        false => "This lasts until the page is closed. Remember on this device, in Settings, keeps it.",
    };
    let body = tag("div.history")
        .child(leagues)
        .child(part(page, shown, results))
        .child(tag("small").text(lifetime));
    super::sheet(page, "History", body, "Close", None)
}

fn results(page: Page) -> Tag {
    let table = page.peek(|model| model.history().1.clone());
    let counts = [
        ("Wins", table.wins),
        ("Losses", table.losses),
        ("Abandoned", table.abandoned),
        ("Streak", table.streak),
    ];
    let counts = counts.into_iter().fold(tag("dl"), |list, (name, count)| {
        list.child(tag("div").child(tag("dt").text(name)).child(tag("dd").text(&count.to_string())))
    });
    let mut results = tag("div.part").child(counts);
    if let Some(times) = table.chart() {
        results = results.child(chart(&times));
    }
    let reset = button(page, "Reset this level", Intent::Open(Dialog::ResetHistory));
    results.child(best_times(page, &table)).child(reset)
}

fn best_times(page: Page, table: &Table) -> Tag {
    if table.best.is_empty() {
        return tag("p").text("No best time yet.");
    }
    table.best.iter().enumerate().fold(tag("ol").attr("aria-label", "Best times"), |list, (place, best)| {
        let time = words::seconds(best.millis);
        let watch = button(page, "Replay", Intent::History(HistoryAction::Watch(place)));
        list.child(
            tag("li")
                .child(tag("b").text(&time))
                .child(tag("small").text(&best.day.date()))
                .child(watch.attr("aria-label", &format!("Replay {time}"))),
        )
    })
}

pub fn reset(page: Page) -> Tag {
    let title = format!("Reset {}?", page.peek(|model| model.history().0.name()));
    let warning = "Its wins, losses, best times and replays are removed. The other levels stay.";
    super::confirm(page, &title, warning, "Reset", Intent::History(HistoryAction::Reset))
}
