//! A tab's place on the device: which games it has on the board and in the Last game slot.

use serde::{Deserialize, Serialize};

use crate::app::id::Id;
use crate::app::journal::{GameRecord, Journal, Status};
use crate::app::json;
use crate::app::play::Play;
use crate::app::race::Racing;
use crate::app::session::{Origin, Session};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Slot {
    /// The journal has it.
    Recorded(Id),
    Untouched(Box<GameRecord>),
}

impl Slot {
    fn of(game: &Session, tab: Id, racing: &Racing, journal: &Journal) -> Self {
        match journal.game(game.id()) {
            Some(record) => Self::Recorded(record.id),
            None => Self::Untouched(Box::new(racing.record(game, tab))),
        }
    }

    /// The game, and whether the journal has it.
    fn identity(&self) -> (Id, bool) {
        match self {
            Self::Recorded(id) => (*id, true),
            Self::Untouched(record) => (record.id, false),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TabState {
    tab: Id,
    /// When it was written, in milliseconds since 1970.
    at: i64,
    game: Slot,
    last_game: Option<Slot>,
}

/// The games that a page opens with.
#[derive(Clone, Debug, Default)]
pub(in crate::app) struct Restored {
    pub game: Option<GameRecord>,
    pub last_game: Option<GameRecord>,
}

impl Restored {
    /// These games, with `earlier`'s in any place that they leave free. A game that was on the board comes first.
    pub fn or(self, earlier: Self) -> Self {
        let Some(game) = self.game else {
            return Self { game: earlier.game, last_game: self.last_game.or(earlier.last_game) };
        };
        let is_other = |other: &GameRecord| other.id != game.id && other.presses > 0;
        let last_game =
            self.last_game.or(earlier.game.filter(is_other)).or(earlier.last_game.filter(is_other));
        Self { game: Some(game), last_game }
    }
}

impl TabState {
    pub(super) fn new(tab: Id, play: &Play, racing: &Racing, journal: &Journal, at: i64) -> Self {
        let slot = |game| Slot::of(game, tab, racing, journal);
        Self { tab, at, game: slot(play.session()), last_game: play.last_game().map(slot) }
    }

    pub(super) fn tab(&self) -> Id {
        self.tab
    }

    pub fn read(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    pub(super) fn to_text(&self) -> String {
        json::to_text(self)
    }

    /// The games that the journal must supply.
    pub fn game_ids(&self) -> impl Iterator<Item = Id> {
        [&self.game].into_iter().chain(&self.last_game).map(|slot| slot.identity().0)
    }

    pub(super) fn holds(&self, play: &Play, journal: &Journal) -> bool {
        let identity = |game: &Session| (game.id(), journal.game(game.id()).is_some());
        self.game.identity() == identity(play.session())
            && self.last_game.as_ref().map(Slot::identity) == play.last_game().map(identity)
    }

    /// Its games, less those that an open tab has.
    fn games(&self, open_tabs: &[Id], journal: &Journal) -> Restored {
        let record = |slot: &Slot| match slot {
            // A finished game that the journal lacks was removed by a reset.
            Slot::Untouched(record) => (!record.is_finished()).then(|| GameRecord::clone(record)),
            Slot::Recorded(id) => {
                let is_ours =
                    |record: &&GameRecord| record.is_finished() || !open_tabs.contains(&record.holder);
                journal.game(*id).filter(is_ours).filter(|record| record.replay.is_some()).cloned()
            }
        };
        Restored { game: record(&self.game), last_game: self.last_game.as_ref().and_then(record) }
    }
}

/// Chooses among the states of closed tabs. It gives the games, and the tabs whose states are of no more use.
///
/// A reloaded tab, which was `previous`, gets its own games. Where that is a blank board, and in a new
/// tab, a game that was left under way comes first.
pub(super) fn choose(
    closed: &[TabState],
    previous: Option<Id>,
    open_tabs: &[Id],
    journal: &Journal,
) -> (Restored, Vec<Id>) {
    let states: Vec<(&TabState, Restored)> =
        closed.iter().map(|state| (state, state.games(open_tabs, journal))).collect();
    let is_under_way =
        |games: &Restored| games.game.as_ref().is_some_and(|game| game.status == Status::UnderWay);
    let is_blank = |game: &GameRecord| game.kind.origin == Origin::Fresh && game.presses == 0;
    let chosen = states.iter().max_by_key(|(state, games)| {
        let is_own = Some(state.tab) == previous;
        let played_at = games.game.as_ref().map_or(0, |game| game.at).max(state.at);
        (is_own && !games.game.as_ref().is_none_or(is_blank), is_under_way(games), is_own, played_at)
    });
    let Some((chosen, games)) = chosen else { return Default::default() };
    let own_last_game =
        states.iter().find(|(state, _)| Some(state.tab) == previous).and_then(|own| own.1.last_game.clone());
    let spent = states.iter().filter(|(state, games)| state.tab == chosen.tab || !is_under_way(games));
    (
        Restored { game: games.game.clone(), last_game: own_last_game.or(games.last_game.clone()) },
        spent.map(|(state, _)| state.tab).collect(),
    )
}
