//! How a race stands, from the player's side.

use crate::deal::Board;
use crate::record::Score;
use crate::standings::{Name, RacerId, Table, Wins};

#[derive(Clone, Debug, PartialEq)]
pub struct RankedRow {
    pub place: usize,
    pub name: Name,
    pub score: Score,
    pub is_player: bool,
}

/// A table as it is shown and copied.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ranking {
    pub rows: Vec<RankedRow>,
    pub round: u16,
    /// The rounds won before this one.
    pub wins: Vec<Wins>,
}

impl Ranking {
    /// The player is whoever made the result `own`, or else whoever has their name.
    pub(in crate::app) fn new(table: &Table, own: RacerId, name: &Name) -> Self {
        let own = table.standings.row(own).map(|row| row.racer.id);
        let rows = table.standings.ranked().into_iter().map(|row| RankedRow {
            place: row.place,
            name: row.racer.name.clone(),
            score: row.racer.score,
            is_player: own.map_or_else(|| row.racer.name.is_same_person(name), |own| own == row.racer.id),
        });
        Self { rows: rows.collect(), round: table.series.round(), wins: table.series.wins() }
    }

    pub fn player(&self) -> Option<&RankedRow> {
        self.rows.iter().find(|row| row.is_player)
    }

    /// The best of the others.
    pub fn rival(&self) -> Option<&RankedRow> {
        self.rows.iter().find(|row| !row.is_player)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RacePhase {
    Waiting,
    Running,
    Over,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RaceStanding {
    pub board: Board,
    pub phase: RacePhase,
    pub ranking: Ranking,
    /// The safe cells that the player and the ghost have open, where there is a ghost to race.
    pub opened: Option<(usize, usize)>,
}

impl RaceStanding {
    /// Whether this round has a result to carry into the next.
    pub fn offers_rematch(&self) -> bool {
        self.phase == RacePhase::Over || self.phase == RacePhase::Waiting && self.ranking.rows.len() > 1
    }
}
