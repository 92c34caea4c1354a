//! A race on one board: everyone's results, the series that it is a round of, and a ghost to play beside.

mod ghost;
mod standing;

use std::cmp::Ordering;

pub use ghost::{Ghost, Progress};
pub use standing::{RaceStanding, RankedRow, Ranking, Stage};

use super::clock::Instant;
use super::play::Session;
use crate::deal::Board;
use crate::grid::Cell;
use crate::layout::Layout;
use crate::link::{self, Link, ReplayError, TableError};
use crate::record::Score;
use crate::standings::{Name, Racer, RacerId, Table};

#[derive(Clone, Debug, PartialEq)]
pub enum RaceNews {
    /// `Greater` where the player has gone ahead.
    Lead(Ordering),
    GhostFinished(Score, Board),
    /// The player asked for the status.
    Asked(RaceStanding),
}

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
    pub(super) fn from_links(links: &[Link], layout: &Layout) -> (Self, Damage) {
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

    pub(super) fn is_empty(&self) -> bool {
        self.table == Table::default()
    }

    /// The same race, with its ghost back at the start.
    pub(super) fn again(&self) -> Self {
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
        let is_racing = self.ghost.is_some() && player.is_touched() && !player.is_over();
        let is_own =
            |ghost: &Ghost| player.score().map(RacerId::of_score) == Some(RacerId::of_score(ghost.score()));
        if let Some(ghost) = other.ghost.filter(|ghost| !is_racing && !is_own(ghost)) {
            self.ghost = Some(ghost);
        }
    }

    /// Enters the player's own result, or renames it.
    pub(super) fn enter(&mut self, racer: Racer) {
        self.table.standings.enter(racer);
    }

    /// The fragment that holds the table and the ghost.
    pub(super) fn link(&self, board: Board, first: Cell, layout: &Layout) -> String {
        let ghost = self.ghost.as_ref().map(|ghost| {
            let by_score = RacerId::of_score(ghost.score());
            let racer = self.table.standings.get(by_score).map_or(by_score, |racer| racer.id);
            link::Ghost { racer, record: ghost.record(), layout }
        });
        link::to_table_with(board, Some(layout), first, &self.table, ghost)
    }

    /// `None` while the player is the only one in it.
    pub(super) fn standing(&self, player: &Session, name: &Name, now: Instant) -> Option<RaceStanding> {
        let ranking = Ranking::new(&self.table, player.racer_id(), name);
        let millis = player.clock().read(now);
        let stage =
            match (player.is_over() || player.is_played_on(), millis > 0 || player.clock().is_running()) {
                (true, _) => Stage::Over,
                (false, true) => Stage::Running,
                (false, false) => Stage::Waiting,
            };
        let opened = self.ghost.as_ref().map(|ghost| match stage {
            Stage::Waiting => (player.game().opened(), player.game().opened()),
            Stage::Running => (player.game().opened(), ghost.progress().opened_at(millis)),
            Stage::Over => (player.game().opened(), ghost.score().opened),
        });
        let is_alone =
            ranking.rival().is_none() && ranking.round == 1 && (opened.is_none() || stage == Stage::Over);
        (!is_alone || stage == Stage::Waiting && ranking.player().is_some()).then(|| RaceStanding {
            board: player.board(),
            stage,
            ranking,
            opened,
        })
    }

    pub(super) fn news(&mut self, millis: u32, opened: usize) -> Option<RaceNews> {
        self.ghost.as_mut()?.news(millis, opened)
    }
}
