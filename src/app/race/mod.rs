//! Racing: the results that come in from links, from the journal and from the player's own games.
//!
//! Only the later part of the page makes or changes a race. The first part reads what a [`Race`] has ready.

mod brought;
mod ghost;
mod own;
mod ranking;
mod state;
mod tables;

pub use brought::{Brought, LinkDamage};
pub use ghost::{Ghost, RaceNews, Timeline};
pub use ranking::{RacePhase, RaceStanding, RankedRow, Ranking, TotalRow, WaitingRounds};
use state::OtherTable;
pub use state::Race;

use super::clock::Instant;
use super::environment::Environment;
use super::id::Id;
use super::journal::{BoardCode, GameRecord, Journal};
use super::session::Session;
use crate::daily::Day;
use crate::group::Nickname;
use crate::link;

#[derive(Clone, Debug, PartialEq)]
pub enum RaceIntent {
    /// A code, a link or a whole chat, from the code field.
    Paste(String),
    Rematch,
    /// Goes to a daily, and takes a week's table along if that is on show.
    Daily(Day),
    RaceFile,
    /// The other result under the player's name is theirs too.
    ClaimName,
    /// Joins the table at this place among the offers to the one on show.
    AddTable(usize),
    /// The player has played this race before, under this name.
    PlayedAs(Nickname),
    /// The player has played it, and this is the message that they sent.
    PasteOwn(String),
    /// From now on the message holds the others' results too, or does not.
    SendOthers(bool),
}

#[derive(Clone, Debug, PartialEq)]
pub enum RaceEvent {
    /// The table or the ghost is not what the journal and the address bar hold.
    Changed,
    /// Some links were damaged, and at least one gave its board.
    Damaged(LinkDamage),
    ResultsJoined,
    /// The text that was pasted as the player's own message has no result of this race.
    NoOwnResult,
    /// Someone else's result on this board has the name that the player gave.
    NameTaken(Nickname),
    Standing(Box<RaceStanding>),
    /// The player asked for the status.
    Status(Box<RaceStanding>),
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

    /// Takes in the player's finished game, and the tables that the journal has learnt of.
    pub(super) fn refresh(&mut self, context: Context<'_>) -> Vec<RaceEvent> {
        self.change(context, None, |race, own| race.look_at_other_tables(context, own))
    }

    /// The player is sending their result, which begins a race where there was none.
    pub(super) fn begin(&mut self, context: Context<'_>) -> Vec<RaceEvent> {
        self.change(context, Race::of_own_result(context), |_, _| ())
    }

    /// Shows the table that came with the board. With none, the player is alone, and any known table is an offer.
    pub(super) fn join(&mut self, brought: Brought, context: Context<'_>) -> Vec<RaceEvent> {
        let damage = (brought.damage != LinkDamage::default()).then_some(RaceEvent::Damaged(brought.damage));
        let is_known =
            |race: &Race| tables::saved_tables(context).iter().any(|it| it.fitted_to(&race.group).is_some());
        let fresh = Race::empty(context.session).filter(|race| brought.has_table() || is_known(race));
        let mut events = self.change(context, fresh, |race, own| race.show(brought, context, own));
        events.extend(damage);
        events
    }

    pub(super) fn add_offered(&mut self, place: usize, context: Context<'_>) -> Vec<RaceEvent> {
        let offer = self.of(context.session).and_then(|race| race.others.get(place)).cloned();
        self.add(offer, context)
    }

    pub(super) fn add_brought(&mut self, brought: Brought, context: Context<'_>) -> Vec<RaceEvent> {
        self.add(brought.group.map(|group| OtherTable { group, is_on_board: true }), context)
    }

    fn add(&mut self, table: Option<OtherTable>, context: Context<'_>) -> Vec<RaceEvent> {
        let Some(table) = table else { return Vec::new() };
        self.change(context, None, |race, own| {
            race.add(&table);
            race.look_at_other_tables(context, own);
        })
    }

    pub(super) fn send_others(&mut self, sends: bool, context: Context<'_>) -> Vec<RaceEvent> {
        self.change(context, None, |race, _| race.sends_only_own = !sends)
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
}
