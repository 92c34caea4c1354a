//! A finished game's statistics, each with a few words on what it means.

use super::words;
use crate::app::session::{Finish, Session};
use crate::game::State;

/// A name, a value and its meaning.
pub type Figure = (&'static str, String, &'static str);

/// "47.31 s · 1.52 3BV/s". A game that took no time, or no move but the first, has no rate.
pub(in crate::app) fn headline(session: &Session, finish: Finish) -> String {
    let (millis, solved) = (session.record.millis(), finish.stats.bbbv_solved as u32);
    match finish.score.and((solved * 100_000 + millis / 2).checked_div(millis)) {
        Some(rate) => format!("{} · {} 3BV/s", words::seconds(millis), words::hundredths(rate)),
        None => words::seconds(millis),
    }
}

pub(in crate::app) fn details(session: &Session, Finish { stats, .. }: Finish) -> Vec<Figure> {
    let presses = stats.left + stats.right + stats.chords;
    let charged = presses + usize::from(session.record.given.is_some());
    let mut figures = vec![
        (
            "3BV",
            format!("{} of {}", stats.bbbv_solved, stats.bbbv),
            "Solved, of the fewest clicks that clear this board. 3BV/s is how many you solved a second.",
        ),
        (
            "Presses",
            format!(
                "{presses}: {} left, {} right, {} chord, {} wasted",
                stats.left, stats.right, stats.chords, stats.wasted
            ),
            "Left opens and right flags. A wasted press is any of these that changed nothing.",
        ),
        (
            "Efficiency",
            format!("{}%", (stats.bbbv_solved * 100 + charged / 2) / charged),
            "3BV solved for each press. A first cell that was opened for you counts as one.",
        ),
    ];
    let whole = u64::from(session.record.millis()) * stats.bbbv as u64;
    if session.game.state() == State::Lost {
        let estimate = whole.checked_div(stats.bbbv_solved as u64).and_then(|millis| millis.try_into().ok());
        let meaning = "How long the whole board would have taken at this pace.";
        figures.push(("Estimated time", estimate.map_or_else(|| "none".into(), words::seconds), meaning));
    }
    figures
}
