//! A race on one board: everyone's results, the series that it is a round of, and a ghost to play beside.

use super::ghost::{Ghost, RaceNews};
use super::standing::{RacePhase, RaceStanding, Ranking};
use crate::app::clock::Instant;
use crate::app::journal::GameRecord;
use crate::app::session::Session;
use crate::deal::Board;
use crate::grid::Cell;
use crate::layout::Layout;
use crate::link::{self, Link, ReplayError, TableError};
use crate::standings::{Name, Racer, RacerId, Table};

/// The parts of some links that could not be used.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Damage {
    pub table: Option<TableError>,
    pub ghost: Option<ReplayError>,
}

#[derive(Clone, Debug, Default)]
pub struct Race {
    table: Table,
    ghost: Option<Ghost>,
}

impl Race {
    /// Joins all that `links` tell of one board. The ghost is that of the last link with a sound one.
    pub(in crate::app) fn from_links(links: &[Link], layout: &Layout) -> (Self, Damage) {
        let (mut race, mut damage) = (Self::default(), Damage::default());
        for link in links {
            race.table.merge(&link.results(layout));
            damage.table =
                link.table.as_ref().and_then(|table| table.as_ref().err().copied()).or(damage.table);
        }
        for replay in links.iter().rev().filter_map(|link| link.replay.as_ref()) {
            match replay.as_ref().map_err(|error| *error).and_then(|replay| Ghost::new(replay, layout)) {
                Ok(ghost) => return (Self { ghost: Some(ghost), ..race }, damage),
                Err(error) => damage.ghost = Some(error),
            }
        }
        (race, damage)
    }

    /// The race that a saved game was part of, if any.
    pub(in crate::app) fn of_record(record: &GameRecord) -> Option<Self> {
        let (_, layout, ghost) = record.replay.as_ref()?.read()?;
        let link = Link { replay: ghost.map(Ok), ..Link::new(record.board.board, record.board.first) };
        let (mut race, _) = Self::from_links(&[link], &layout?);
        record.table().iter().for_each(|table| race.merge(table));
        (!race.is_empty()).then_some(race)
    }

    /// A game as a result in this race, once it has one. For a game that is played on, that is the loss.
    pub(in crate::app) fn result_of(&self, game: &Session, name: &Name) -> Option<Racer> {
        if game.is_played_on() {
            let mut loss = self.table.standings.get(game.racer_id())?.clone();
            loss.name = name.clone();
            return Some(loss);
        }
        Some(Racer::new(game.racer_id(), name.clone(), game.score()?, game.finished_at))
    }

    pub(in crate::app) fn is_empty(&self) -> bool {
        self.table == Table::default()
    }

    /// The same race, with its ghost back at the start.
    pub(in crate::app) fn again(&self) -> Self {
        Self { table: self.table.clone(), ghost: self.ghost.as_ref().map(Ghost::again) }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn ghost(&self) -> Option<&Ghost> {
        self.ghost.as_ref()
    }

    pub(super) fn merge(&mut self, table: &Table) {
        self.table.merge(table);
    }

    /// Takes in another branch of the race. A ghost that is being raced stays, and one's own is no rival.
    pub(super) fn join(&mut self, other: Self, player: &Session) {
        self.merge(&other.table);
        let is_racing = self.ghost.is_some() && player.has_moves() && !player.is_over();
        let is_own =
            |ghost: &Ghost| player.score().map(RacerId::of_score) == Some(RacerId::of_score(ghost.score()));
        if let Some(ghost) = other.ghost.filter(|ghost| !is_racing && !is_own(ghost)) {
            self.ghost = Some(ghost);
        }
    }

    /// Enters the player's own result, or renames it.
    pub(in crate::app) fn enter(&mut self, racer: Racer) {
        self.table.standings.enter(racer);
    }

    /// The fragment that holds the table and the ghost.
    pub(in crate::app) fn link(&self, board: Board, first: Cell, layout: &Layout) -> String {
        let ghost = self.ghost.as_ref().map(|ghost| {
            let by_score = RacerId::of_score(ghost.score());
            let racer = self.table.standings.get(by_score).map_or(by_score, |racer| racer.id);
            link::Ghost { racer, record: ghost.record(), layout }
        });
        link::to_table_with(board, Some(layout), first, &self.table, ghost)
    }

    /// `None` while the player is the only one in it.
    pub(in crate::app) fn standing(
        &self,
        player: &Session,
        name: &Name,
        now: Instant,
    ) -> Option<RaceStanding> {
        let ranking = Ranking::new(&self.table, player.racer_id(), name);
        let millis = player.clock().read(now);
        let phase =
            match (player.is_over() || player.is_played_on(), millis > 0 || player.clock().is_running()) {
                (true, _) => RacePhase::Over,
                (false, true) => RacePhase::Running,
                (false, false) => RacePhase::Waiting,
            };
        let opened = self.ghost.as_ref().map(|ghost| match phase {
            RacePhase::Waiting => (player.game().opened(), player.game().opened()),
            RacePhase::Running => (player.game().opened(), ghost.timeline().opened_at(millis)),
            RacePhase::Over => (player.game().opened(), ghost.score().opened),
        });
        let is_alone =
            ranking.rival().is_none() && ranking.round == 1 && (opened.is_none() || phase == RacePhase::Over);
        (!is_alone || phase == RacePhase::Waiting && ranking.player().is_some()).then(|| RaceStanding {
            board: player.board(),
            phase,
            ranking,
            opened,
        })
    }

    pub(super) fn news(&mut self, millis: u32, opened: usize) -> Option<RaceNews> {
        self.ghost.as_mut()?.news(millis, opened)
    }
}
