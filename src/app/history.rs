//! Each level's results. A change to them is itself a small history, so that two tabs can add theirs
//! to whatever is stored.

use super::chart::{self, Chart};
use super::daily::Day;
use super::speech::words;
use crate::deal::{Board, Kind};
use crate::grid::Level;

const BEST_TIMES: usize = 10;
const RECENT_TIMES: usize = 30;

/// One of the three levels, of one of the two kinds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct League(usize);

impl League {
    const COUNT: usize = 6;

    pub fn new(place: usize) -> Option<Self> {
        (place < Self::COUNT).then_some(Self(place))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    /// A custom board has none.
    pub fn of(board: Board) -> Option<Self> {
        Some(Self(board.kind as usize * Level::ALL.len() + board.setup.level()? as usize))
    }

    pub fn place(self) -> usize {
        self.0
    }

    pub fn name(self) -> String {
        let kind = if self.0 < Level::ALL.len() { Kind::Ordinary } else { Kind::NoGuess };
        words::level(Level::ALL[self.0 % Level::ALL.len()].setup(), kind)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Best {
    pub millis: u32,
    pub day: Day,
    /// The game, in the words of the saved format.
    pub(super) game: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    pub wins: i32,
    pub losses: i32,
    /// In a change this is negative for a game that was brought back.
    pub abandoned: i32,
    /// Wins since the last game that was lost or abandoned.
    pub streak: i32,
    /// The quickest first.
    pub best: Vec<Best>,
    /// The times of the latest wins that counted, oldest first.
    pub recent: Vec<u32>,
}

impl Table {
    pub fn games(&self) -> i32 {
        self.wins.saturating_add(self.losses).saturating_add(self.abandoned)
    }

    fn add(&mut self, later: &Self, breaks_streak: bool) {
        self.wins = self.wins.saturating_add(later.wins);
        self.losses = self.losses.saturating_add(later.losses);
        self.abandoned = self.abandoned.saturating_add(later.abandoned);
        self.streak = later.streak.saturating_add(if breaks_streak { 0 } else { self.streak });
        self.add_best(&later.best);
        self.recent.extend(&later.recent);
        self.recent.drain(..self.recent.len().saturating_sub(RECENT_TIMES));
    }

    pub(super) fn add_best(&mut self, others: &[Best]) {
        for other in others {
            if !self.best.contains(other) {
                self.best
                    .insert(self.best.partition_point(|best| best.millis <= other.millis), other.clone());
                self.best.truncate(BEST_TIMES);
            }
        }
    }

    pub fn chart(&self) -> Option<Chart> {
        let (slowest, last) = (*self.recent.iter().max()?, self.recent.len() as u32 - 1);
        let points =
            (0..).zip(&self.recent).map(|(win, &millis)| chart::point((win, millis), (last, slowest)));
        let times = words::list(&mut self.recent.iter().map(|&millis| words::seconds(millis)));
        Some(Chart {
            lines: vec![("Time", points.collect())],
            caption: format!(
                "Latest {}, from 0 to {}",
                words::count(self.recent.len(), "win"),
                words::seconds(slowest)
            ),
            description: format!("Times of the latest wins, oldest first: {times}."),
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct History(pub(super) [Table; League::COUNT]);

impl History {
    pub fn table(&self, league: League) -> &Table {
        &self.0[league.0]
    }

    pub(super) fn apply(&mut self, change: &Change) {
        self.absorb(change);
        // Another tab may have reset the table that a brought-back game was counted in.
        self.0.iter_mut().for_each(|table| table.abandoned = table.abandoned.max(0));
    }

    fn absorb(&mut self, change: &Change) {
        for (place, table) in self.0.iter_mut().enumerate() {
            if change.resets >> place & 1 == 1 {
                *table = Table::default();
            }
            table.add(&change.added.0[place], change.breaks >> place & 1 == 1);
        }
    }
}

/// Any run of results and resets.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Change {
    /// A bit for each league that starts again from nothing.
    resets: u8,
    /// A bit for each league whose streak ends.
    breaks: u8,
    added: History,
}

impl Change {
    pub fn adding(league: League, table: Table) -> Self {
        let mut change =
            Self { breaks: u8::from(table.losses > 0 || table.abandoned > 0) << league.0, ..Self::default() };
        change.added.0[league.0] = table;
        change
    }

    pub fn replacing(league: League, table: Table) -> Self {
        Self { resets: 1 << league.0, ..Self::adding(league, table) }
    }

    pub fn then(&mut self, later: &Self) {
        self.added.absorb(later);
        self.resets |= later.resets;
        self.breaks |= later.breaks;
    }
}
