//! Which replays the journal keeps. Summaries are kept for ever.

use std::collections::{HashMap, HashSet};

use super::history::{BEST_GAMES, sorted};
use super::{Category, Journal, Key, Status};
use crate::app::daily::Day;
use crate::app::id::Id;

const LATEST_REPLAYS: usize = 1000;

impl Journal {
    /// Drops all replays but the latest, each category's best, the dailies' and those of games under way.
    pub(in crate::app) fn prune(&mut self) {
        let mut places: HashMap<Category, usize> = HashMap::new();
        let mut best: HashSet<Key> = HashSet::new();
        for game in sorted(self.games().filter(|game| game.is_timed()), |game| game.millis.into()) {
            let place = places.entry(game.category()).or_default();
            *place += 1;
            best.extend((*place <= BEST_GAMES).then_some(Key::Game(game.id)));
        }
        let older = sorted(self.games(), |game| game.at).into_iter().rev().skip(LATEST_REPLAYS);
        let spent: Vec<Id> = older
            .filter(|game| game.replay.is_some() && game.status != Status::UnderWay)
            .filter(|game| !best.contains(&Key::Game(game.id)) && Day::of(game.board.board).is_none())
            .map(|game| game.id)
            .collect();
        for id in spent {
            self.games.entry(id).and_modify(|game| game.replay = None);
            self.unsaved.insert(Key::Game(id));
        }
    }
}
