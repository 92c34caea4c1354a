//! The two lines under "You won".

use super::words;
use crate::app::catalogue::Medium;
use crate::app::journal::{Category, Praise};
use crate::app::session::{Credit, Session};
use crate::game::State;
use crate::record::Mark;
use crate::t;

/// Without Remember, the page knows only of this visit.
pub fn praise(
    game: &Session,
    praise: Option<Praise>,
    best_millis: Option<u32>,
    is_remembering: bool,
) -> String {
    let level = words::category(Category::of(game.board(), game.kind().grade));
    match praise {
        _ if game.game().state() != State::Won => String::new(),
        Some(Praise::FirstWin) if is_remembering => t!("praise-first-win", level = level),
        Some(Praise::FirstWin) => t!("praise-first-win-of-visit", level = level),
        Some(Praise::NewBest(Some(margin))) => t!("praise-new-best", margin = words::seconds(margin)),
        Some(Praise::NewBest(None)) => t!(Medium::Eye; "won-best", board = level),
        Some(Praise::InARow(wins)) => t!("praise-in-a-row", wins = wins),
        None if game.record().marks.contains(Mark::ByLogic) => t!("by-logic"),
        None => match best_millis.filter(|_| game.summary().is_some_and(|it| it.uncounted.is_none())) {
            Some(best) => t!("result-best-is", time = words::seconds(best)),
            None => t!("praise-cleared"),
        },
    }
}

/// Why a win set no best time, where the player could have expected one.
pub fn remark(game: &Session, credit: Credit, is_race: bool) -> String {
    let is_expected = matches!(credit, Credit::Uncounted(_)) && !is_race && !game.kind().is_guided;
    match game.game().state() == State::Won && (is_expected || game.is_played_on()) {
        true => words::credit(credit, Category::of(game.board(), game.kind().grade), Medium::Eye),
        false => String::new(),
    }
}
