//! Racing: the results that come in from links, from the journal and from the player's own games.
//!
//! Only the later part of the page makes or changes a race. The first part reads what a [`Race`] has ready.

mod brought;
mod ghost;
mod joining;
mod own;
mod ranking;
mod state;

pub use brought::{Brought, LinkDamage};
pub use ghost::{Ghost, RaceNews, Timeline};
pub use ranking::{RacePhase, RaceStanding, RankedRow, Ranking, TotalRow};
pub use state::Race;

use super::clock::Instant;
use super::environment::Environment;
use super::id::Id;
use super::journal::{BoardCode, GameRecord, Journal};
use super::session::Session;
use crate::daily::Day;
use crate::group::{Group, Nickname};
use crate::link;

#[derive(Clone, Debug, PartialEq)]
pub enum RaceIntent {
    /// A code, a link or a whole chat, from the code field.
    Paste(String),
    Rematch,
    /// Goes to a daily, and takes a week's table along.
    Daily(Day),
    RaceFile,
    /// The other result under the player's name is theirs too.
    ClaimName,
    /// The table that was asked about is of the same group.
    JoinTables,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RaceEvent {
    /// The table or the ghost is not what the journal and the address bar hold.
    Changed,
    /// Some links were damaged, and at least one gave its board.
    Damaged(LinkDamage),
    ResultsJoined,
    /// A link's table may be another group's than the one that the player had.
    TablesDiffer,
    /// Someone else's result on this board has the name that the player gave.
    NameTaken(Nickname),
    Standing(RaceStanding),
    /// The player asked for the status.
    Status(RaceStanding),
    /// News of the ghost with this name.
    News(RaceNews, Nickname),
}

/// What racing reads and never changes.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    /// The game that the race is of.
    pub session: &'a Session,
    pub journal: &'a Journal,
    pub name: &'a Nickname,
    pub tab: Id,
    pub environment: Environment,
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

    pub(super) fn set(&mut self, game: Id, race: Option<Race>) {
        self.retain(|id| id != game);
        self.races.extend(race.map(|race| (game, race)));
    }

    pub(super) fn retain(&mut self, is_kept: impl Fn(Id) -> bool) {
        self.races.retain(|(id, _)| is_kept(*id));
    }

    /// A game with its race, as the journal keeps it.
    pub(super) fn record(&self, game: &Session, holder: Id) -> GameRecord {
        let race = self.of(game);
        let record = GameRecord::of(game, race.and_then(Race::ghost).map(Ghost::record), holder);
        record.with_tables(race.map(|race| race.saved.clone()).unwrap_or_default())
    }

    /// The fragment that brings a game's board back after a reload, where it came from one.
    pub(super) fn address(&self, game: &Session) -> Option<String> {
        let plain = || {
            link::to_plain(
                &BoardCode::new(game.board(), game.layout(), game.record().given).link(game.kind().grade),
            )
        };
        game.is_linked.then(|| self.of(game).map_or_else(plain, |race| race.address.clone()))
    }

    pub(super) fn news(&mut self, Context { session, environment, .. }: Context<'_>) -> Option<RaceEvent> {
        let is_racing = session.clock().is_running() && !session.is_played_on();
        let (_, race) = self.races.iter_mut().find(|(id, _)| *id == session.id() && is_racing)?;
        let news =
            race.ghost.as_mut()?.news(session.clock().read(environment.now), session.game().opened())?;
        Some(RaceEvent::News(news, race.ranking.ghost.clone()))
    }

    /// When the ghost next moves.
    pub(super) fn next_tick(&self, game: &Session, now: Instant) -> Option<Instant> {
        let millis = game.clock().is_running().then(|| game.clock().read(now))?;
        Some(now + u64::from(self.of(game)?.ghost()?.next_change(millis)? - millis))
    }

    /// Changes the game's race, or else `fresh`, and brings all that is derived from it up to date.
    fn change(
        &mut self,
        context: Context<'_>,
        fresh: Option<Race>,
        act: impl FnOnce(&mut Race, &own::Own<'_>),
    ) -> Vec<RaceEvent> {
        let before = self.of(context.session);
        let Some(mut race) = before.cloned().or(fresh) else { return Vec::new() };
        let own = own::Own::of(context);
        act(&mut race, &own);
        race.settle(&own);
        let is_changed = before.is_none_or(|it| (&it.saved, &it.address) != (&race.saved, &race.address));
        let taken = (race.ranking.taken_name.clone())
            .filter(|name| before.is_none_or(|before| before.ranking.taken_name.as_ref() != Some(name)));
        self.set(context.session.id(), Some(race));
        is_changed.then_some(RaceEvent::Changed).into_iter().chain(taken.map(RaceEvent::NameTaken)).collect()
    }

    /// Takes in the player's finished game, and the results of this group that the journal has learnt of.
    pub(super) fn refresh(&mut self, context: Context<'_>) -> Vec<RaceEvent> {
        self.change(context, None, |race, own| race.join(None, context, own))
    }

    /// The player is sending their result, which begins a race where there was none.
    pub(super) fn begin(&mut self, context: Context<'_>) -> Vec<RaceEvent> {
        self.change(context, Race::of_own_result(context), |_, _| ())
    }

    pub(super) fn join(&mut self, brought: Brought, context: Context<'_>) -> Vec<RaceEvent> {
        let damage = (brought.damage != LinkDamage::default()).then_some(RaceEvent::Damaged(brought.damage));
        let fresh = brought.group.as_ref().and_then(|_| Race::empty(context.session));
        let mut events = self.change(context, fresh, |race, own| race.join(Some(brought), context, own));
        let asks = self.of(context.session).is_some_and(|race| race.in_question.is_some());
        events.extend(damage.into_iter().chain(asks.then_some(RaceEvent::TablesDiffer)));
        events
    }

    pub(super) fn join_table_in_question(&mut self, context: Context<'_>) -> Vec<RaceEvent> {
        let mut events = self.change(context, None, |race, own| {
            if let Some(other) = race.in_question.take() {
                race.group.merge(&other);
            }
            race.join(None, context, own);
        });
        events.push(RaceEvent::ResultsJoined);
        events
    }

    pub(super) fn rename(&mut self, context: Context<'_>) -> Vec<RaceEvent> {
        self.change(context, None, Race::rename)
    }

    pub(super) fn claim_name(&mut self, context: Context<'_>) -> Vec<RaceEvent> {
        self.change(context, None, |race, own| {
            race.claimed = context.name.clone();
            race.rename(own);
        })
    }

    /// The table that goes along to a daily: the week on show, or else the one that was opened last.
    pub(super) fn table_for(&self, day: Day, context: Context<'_>) -> Option<Group> {
        let on_show = self.of(context.session).and_then(|race| race.group.on_day(day));
        let is_daily = |game: &GameRecord| Day::of(game.board.board).is_some();
        let saved = || {
            let mut games = joining::latest_races(context.journal, is_daily).into_iter();
            games.find_map(|game| game.groups().next()?.on_day(day))
        };
        on_show.or_else(saved)
    }
}
