//! The results on one of a group's boards, and their places.

use super::{Entry, Nickname};

/// The best results on one board.
///
/// It keeps a person's later results too, though only the first has a place: a rename can make them count, and
/// dropping them would let the order of merging matter.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    /// Sorted by [`Entry::key`].
    entries: Vec<Entry>,
}

/// One person's line in the standings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Placed<'a> {
    /// The place, from 1. Ties share a place, and the next is skipped: 1, 1, 3.
    pub place: usize,
    /// The result that counts for this person.
    pub entry: &'a Entry,
}

impl Round {
    /// The most results that are kept.
    pub const MAX_RESULTS: usize = 20;
    /// Only this many of the best results earn points. For a board that is not in play, a link carries only these.
    pub const SCORING_RESULTS: usize = 12;

    /// Every result that is kept, best first, whether or not it counts.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The results that can earn points.
    pub fn scoring(&self) -> &[Entry] {
        &self.entries[..self.entries.len().min(Self::SCORING_RESULTS)]
    }

    /// One line for each person, best first.
    pub fn ranked(&self) -> Vec<Placed<'_>> {
        rank(&self.entries)
    }

    pub(crate) fn insert(&mut self, entry: Entry) {
        match self.entries.binary_search_by_key(&entry.key(), Entry::key) {
            Ok(place) => self.entries[place].merge(entry),
            Err(place) => self.entries.insert(place, entry),
        }
        // A result with no id and one with an id are the same game if their scores match. The one with the id stays.
        self.entries.dedup_by(|next, kept| next.is_same_result(kept));
        self.entries.truncate(Self::MAX_RESULTS);
    }

    pub(super) fn rename(&mut self, name: &Nickname, is_chosen: impl Fn(&Entry) -> bool) {
        for entry in self.entries.iter_mut().filter(|entry| entry.name != *name && is_chosen(entry)) {
            (entry.name, entry.renames) = (name.clone(), entry.renames.saturating_add(1));
        }
    }

    pub(super) fn drop_worst(&mut self, keep: impl Fn(&Entry) -> bool) -> bool {
        self.entries.iter().rposition(|entry| !keep(entry)).map(|place| self.entries.remove(place)).is_some()
    }
}

/// Places each person by the first result that they finished.
pub(super) fn rank(entries: &[Entry]) -> Vec<Placed<'_>> {
    // If two games ended in the same second, the one with the mines known must have been the second attempt.
    let order = |entry: &Entry| (entry.finished, entry.had_mines_known(), entry.id, entry.key());
    let is_first = |entry: &&Entry| {
        !entries.iter().any(|other| order(other) < order(entry) && other.name.is_same_person(&entry.name))
    };
    let mut placed: Vec<Placed<'_>> = Vec::new();
    for entry in entries.iter().filter(is_first) {
        let is_level = |last: &&Placed<'_>| {
            last.entry.score.compare(entry.score).is_eq()
                && last.entry.had_mines_known() == entry.had_mines_known()
        };
        let place = placed.last().filter(is_level).map_or(placed.len() + 1, |last| last.place);
        placed.push(Placed { place, entry });
    }
    placed
}
