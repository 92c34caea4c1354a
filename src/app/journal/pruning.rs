//! Which replays the journal keeps. Summaries are kept for ever.

use std::collections::{HashMap, HashSet};

use super::board_code::Category;
use super::game_record::{GameRecord, Status, by_date, by_time};
use super::history::BEST_GAMES;
use crate::app::id::Id;
use crate::daily::Day;

const LATEST_REPLAYS: usize = 1000;

/// The games with a replay, but for the latest, each category's best, the dailies and those under way.
pub(super) fn spent_replays(games: Vec<&GameRecord>) -> Vec<Id> {
    let mut places: HashMap<Category, usize> = HashMap::new();
    let mut best: HashSet<Id> = HashSet::new();
    for game in by_time(games.iter().copied().filter(|game| game.is_timed())) {
        let place = places.entry(game.category()).or_default();
        *place += 1;
        best.extend((*place <= BEST_GAMES).then_some(game.id));
    }
    let older = by_date(games.into_iter()).into_iter().rev().skip(LATEST_REPLAYS);
    older
        .filter(|game| game.replay.is_some() && game.status != Status::UnderWay)
        .filter(|game| !best.contains(&game.id) && Day::of(game.board.board).is_none())
        .map(|game| game.id)
        .collect()
}
