//! The results on one board, and their places.

use serde::{Deserialize, Serialize};

use super::{Racer, RacerId};
use crate::record::Mark;

/// The best results on one board.
///
/// It keeps a person's later results too, though only the first has a row: a rename can make them
/// count, and dropping them would let the order of merging matter.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Unchecked")]
pub struct Standings {
    /// Sorted by [`Racer::key`].
    racers: Vec<Racer>,
}

/// One person's line in the standings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row<'a> {
    /// The place, from 1. Ties share a place, and the next is skipped: 1, 1, 3.
    pub place: usize,
    /// The result that counts for this person.
    pub racer: &'a Racer,
}

impl Standings {
    /// The most results that are kept.
    pub const MAX_RACERS: usize = 20;

    /// Every result that is kept, best first, whether or not it counts.
    pub fn racers(&self) -> &[Racer] {
        &self.racers
    }

    /// Whether there is no result.
    pub fn is_empty(&self) -> bool {
        self.racers.is_empty()
    }

    /// Adds a result, or merges it with the copy that is here.
    pub fn insert(&mut self, racer: Racer) {
        match self.racers.binary_search_by_key(&racer.key(), Racer::key) {
            Ok(place) => self.racers[place].merge(racer),
            Err(place) => self.racers.insert(place, racer),
        }
        // Among equal outcomes, an id that comes from a score sorts last.
        self.racers.dedup_by(|next, kept| next.id.is_of_score() && next.outcome() == kept.outcome());
        self.racers.truncate(Self::MAX_RACERS);
    }

    /// Adds the player's own result. Where it is here under another name, this renames it, and the
    /// new name also wins any merge with an earlier copy.
    pub fn enter(&mut self, mut racer: Racer) {
        if let Some(known) = self.racers.iter_mut().find(|known| known.key() == racer.key()) {
            racer.renames = known.renames.saturating_add((known.name != racer.name).into());
            known.name = racer.name.clone();
        }
        self.insert(racer);
    }

    /// Adds the results of `other`. The outcome is the same in any order, and however often.
    pub fn merge(&mut self, other: &Self) {
        for racer in &other.racers {
            self.insert(racer.clone());
        }
    }

    /// One row for each person, best first.
    pub fn ranked(&self) -> Vec<Row<'_>> {
        let mut rows: Vec<Row<'_>> = Vec::new();
        for racer in self.racers.iter().filter(|&racer| self.counted_for(racer) == racer) {
            let tie = rows.last().filter(|last| last.racer.score.compare(racer.score).is_eq());
            rows.push(Row { place: tie.map_or(rows.len() + 1, |last| last.place), racer });
        }
        rows
    }

    /// The result with this id, whether or not it counts.
    pub fn get(&self, id: RacerId) -> Option<&Racer> {
        self.racers.iter().find(|racer| racer.has_id(id))
    }

    /// The row of the person who has this result. It holds another result where they had finished before.
    pub fn row(&self, id: RacerId) -> Option<Row<'_>> {
        let counted = self.counted_for(self.get(id)?);
        self.ranked().into_iter().find(|row| row.racer == counted)
    }

    /// The place of [`Standings::row`].
    pub fn place(&self, id: RacerId) -> Option<usize> {
        self.row(id).map(|row| row.place)
    }

    /// The first result that this racer's person finished.
    fn counted_for<'a>(&'a self, racer: &'a Racer) -> &'a Racer {
        let own = self.racers.iter().filter(|other| other.name.is_same_person(&racer.name));
        // Within one second, a game with the mines known is the later.
        own.min_by_key(|it| (it.finished, it.score.marks.contains(Mark::MinesKnown), it.id)).unwrap_or(racer)
    }

    /// Keeps up to `most` of the results that tie for the lead.
    pub(super) fn keep_leaders(&mut self, most: usize) {
        if let Some(best) = self.racers.first().map(|racer| racer.score) {
            self.racers.retain(|racer| racer.score.compare(best).is_eq());
            self.racers.truncate(most);
        }
    }
}

impl FromIterator<Racer> for Standings {
    fn from_iter<I: IntoIterator<Item = Racer>>(racers: I) -> Self {
        let mut standings = Self::default();
        for racer in racers {
            standings.insert(racer);
        }
        standings
    }
}

#[derive(Deserialize)]
struct Unchecked {
    racers: Vec<Racer>,
}

impl From<Unchecked> for Standings {
    fn from(stored: Unchecked) -> Self {
        stored.racers.into_iter().collect()
    }
}
