//! Racing: the results that come in from links, from the journal and from the player's own game.

mod ghost;
mod rivals;
mod standing;

pub use ghost::{Ghost, RaceNews, Timeline};
pub use rivals::{Damage, Race};
pub use standing::{RacePhase, RaceStanding, RankedRow, Ranking};

use super::clock::Instant;
use super::id::Id;
use super::journal::{BoardCode, GameRecord, Journal};
use super::session::Session;
use crate::link::{self, Link};
use crate::standings::Name;

#[derive(Clone, Debug, PartialEq)]
pub enum RaceEvent {
    /// The table or the ghost is not what the journal and the address bar hold.
    Changed,
    /// A link gave its board, but not all of its race.
    Damaged(Damage),
    ResultsJoined,
    Standing(RaceStanding),
    /// The player asked for the status.
    Status(RaceStanding),
    News(RaceNews),
}

/// What racing reads and never changes.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    /// The game on the board.
    pub session: &'a Session,
    pub journal: &'a Journal,
    pub name: &'a Name,
    pub now: Instant,
}

/// The races of the game and of Last game.
#[derive(Debug, Default)]
pub struct Racing {
    races: Vec<(Id, Race)>,
}

impl Racing {
    pub fn of(&self, game: &Session) -> Option<&Race> {
        self.races.iter().find(|(id, _)| *id == game.id()).map(|(_, race)| race)
    }

    fn of_mut(&mut self, game: &Session) -> Option<&mut Race> {
        self.races.iter_mut().find(|(id, _)| *id == game.id()).map(|(_, race)| race)
    }

    pub(super) fn set(&mut self, game: Id, race: Option<Race>) {
        self.retain(|id| id != game);
        self.races.extend(race.filter(|race| !race.is_empty()).map(|race| (game, race)));
    }

    pub(super) fn retain(&mut self, is_kept: impl Fn(Id) -> bool) {
        self.races.retain(|(id, _)| is_kept(*id));
    }

    /// A game with its race, as the journal keeps it.
    pub(super) fn record(&self, game: &Session, holder: Id) -> GameRecord {
        let race = self.of(game);
        GameRecord::of(game, race.map(Race::table), race.and_then(Race::ghost).map(Ghost::record), holder)
    }

    /// The fragment that brings a game's board back after a reload, where it came from one.
    pub(super) fn address(&self, game: &Session) -> Option<String> {
        game.is_linked.then(|| match (self.of(game), game.first(), game.layout()) {
            (Some(race), Some(first), Some(layout)) => race.link(game.board(), first, layout),
            _ => link::to_board_with(game.board(), game.layout(), game.record().given),
        })
    }

    pub(super) fn standing(&self, Context { session, name, now, .. }: Context<'_>) -> Option<RaceStanding> {
        self.of(session)?.standing(session, name, now)
    }

    /// Joins what `links` bring to the race on the board.
    pub(super) fn join_links(&mut self, links: &[Link], context: Context<'_>) -> Vec<RaceEvent> {
        let Some(layout) = context.session.layout() else { return Vec::new() };
        let (branch, damage) = Race::from_links(links, layout);
        let damage = (damage != Damage::default()).then_some(RaceEvent::Damaged(damage));
        damage.into_iter().chain(self.join(branch, context)).collect()
    }

    /// Joins another branch to the race on the board, with all that the journal knows of it.
    pub(super) fn join(&mut self, branch: Race, context: Context<'_>) -> Option<RaceEvent> {
        let Context { session, journal, name, .. } = context;
        let before = self.of(session).cloned().unwrap_or_default();
        let mut race = before.clone();
        race.join(branch, session);
        journal.tables_on(BoardCode::of_game(session)).for_each(|table| race.merge(&table));
        // Another tab may have named the result since, and only the player renames it.
        if let Some(own) = race.result_of(session, name)
            && !race.is_empty()
            && race.table().standings.get(own.id).is_none()
        {
            race.enter(own);
        }
        let is_same = race.table() == before.table()
            && race.ghost().map(Ghost::record) == before.ghost().map(Ghost::record);
        self.set(session.id(), Some(race));
        (!is_same).then_some(RaceEvent::Changed)
    }

    /// Puts the player's finished game in the table, under the name that they now have.
    pub(super) fn enter_own_result(
        &mut self,
        Context { session, name, .. }: Context<'_>,
    ) -> Option<RaceEvent> {
        let mut race = self.of(session).cloned().unwrap_or_default();
        race.enter(race.result_of(session, name)?);
        self.set(session.id(), Some(race));
        Some(RaceEvent::Changed)
    }

    pub(super) fn news(&mut self, Context { session, now, .. }: Context<'_>) -> Option<RaceEvent> {
        let race =
            self.of_mut(session).filter(|_| session.clock().is_running() && !session.is_played_on())?;
        race.news(session.clock().read(now), session.game().opened()).map(RaceEvent::News)
    }

    /// When the ghost next moves.
    pub(super) fn next_tick(&self, game: &Session, now: Instant) -> Option<Instant> {
        let millis = game.clock().is_running().then(|| game.clock().read(now))?;
        Some(now + u64::from(self.of(game)?.ghost()?.next_change(millis)? - millis))
    }
}
