//! The running score of a series of rematches.

use serde::{Deserialize, Serialize};

use super::{Name, Standings};

/// Which round a board is, and who won the rounds before it.
///
/// Two branches of a chat can each have their own winner of a round. So the latest rounds keep their
/// winners' results, and a merge gives such a round to the better. Older rounds are only counted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Unchecked")]
pub struct Series {
    round: u16,
    /// The winners of the latest rounds, the last one first.
    pub(crate) recent: Vec<Standings>,
    /// The rounds before those, most wins first.
    pub(crate) earlier: Vec<Wins>,
}

/// How many rounds one person has won.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Wins {
    /// The person. This is never empty.
    pub name: Name,
    /// The rounds won.
    pub rounds: u16,
}

impl Series {
    // These limits keep the longest series short enough for a link.
    pub(crate) const RECENT_ROUNDS: usize = 2;
    pub(crate) const MAX_TIED: usize = 3;
    pub(crate) const MAX_EARLIER_NAMES: usize = 10;

    /// Puts the parts in order, and drops what is impossible or beyond the limits.
    pub(crate) fn new(round: u16, mut recent: Vec<Standings>, earlier: Vec<Wins>) -> Self {
        let round = round.max(1);
        recent.resize(Self::recent_rounds(round), Standings::default());
        for winners in &mut recent {
            winners.keep_leaders(Self::MAX_TIED);
        }
        let possible = 1..round - recent.len() as u16;
        let mut kept = Vec::new();
        for wins in earlier.into_iter().filter(|wins| possible.contains(&wins.rounds)) {
            keep_highest(&mut kept, wins);
            kept.truncate(Self::MAX_EARLIER_NAMES);
        }
        Self { round, recent, earlier: kept }
    }

    /// How many of the rounds before `round` keep their winners' results.
    pub(crate) fn recent_rounds(round: u16) -> usize {
        usize::from(round - 1).min(Self::RECENT_ROUNDS)
    }

    /// The round that this board is, from 1.
    pub fn round(&self) -> u16 {
        self.round
    }

    /// The rounds won before this one, most first. A round that an unnamed racer won is nobody's.
    pub fn wins(&self) -> Vec<Wins> {
        self.wins_with(&self.recent)
    }

    /// The series for the next round. Whoever is first in `standings` wins this one, and up to three
    /// can share it.
    #[must_use]
    pub fn next(&self, standings: &Standings) -> Self {
        let counted = standings.ranked().into_iter().map(|row| row.racer.clone()).collect();
        let mut recent = self.recent.clone();
        recent.insert(0, counted);
        let earlier = self.wins_with(recent.get(Self::RECENT_ROUNDS..).unwrap_or_default());
        Self::new(self.round.saturating_add(1), recent, earlier)
    }

    /// Takes in another account of this board's series. The one with more rounds replaces the other.
    /// The outcome is the same in any order, and however often.
    pub fn merge(&mut self, other: &Self) {
        if other.round > self.round {
            *self = other.clone();
        } else if other.round == self.round {
            let mut recent = self.recent.clone();
            for (winners, others) in recent.iter_mut().zip(&other.recent) {
                winners.merge(others);
            }
            *self = Self::new(self.round, recent, [&self.earlier[..], &other.earlier].concat());
        }
    }

    /// The earlier wins, and one more for each winner of `rounds`.
    fn wins_with(&self, rounds: &[Standings]) -> Vec<Wins> {
        let mut all = self.earlier.clone();
        for row in rounds.iter().rev().flat_map(Standings::ranked) {
            let name = row.racer.name.clone();
            let before = all.iter().find(|wins| wins.name.is_same_person(&name));
            let rounds = before.map_or(0, |wins| wins.rounds) + 1;
            keep_highest(&mut all, Wins { name, rounds });
        }
        all
    }
}

/// Puts `new` into a sorted list that has each person once, with their highest count.
fn keep_highest(all: &mut Vec<Wins>, new: Wins) {
    let is_ahead = |old: &Wins| {
        let by_name = || old.name.capitals().cmp(new.name.capitals()).then(old.name.cmp(&new.name));
        new.rounds.cmp(&old.rounds).then_with(by_name).is_le()
    };
    let place = all.partition_point(is_ahead);
    let is_same = |old: &Wins| old.name.is_same_person(&new.name);
    if !new.name.is_empty() && !all[..place].iter().any(is_same) {
        all.retain(|old| !is_same(old));
        all.insert(place, new);
    }
}

impl Default for Series {
    /// The first round.
    fn default() -> Self {
        Self { round: 1, recent: Vec::new(), earlier: Vec::new() }
    }
}

#[derive(Deserialize)]
struct Unchecked {
    round: u16,
    recent: Vec<Standings>,
    earlier: Vec<Wins>,
}

impl From<Unchecked> for Series {
    fn from(stored: Unchecked) -> Self {
        Self::new(stored.round, stored.recent, stored.earlier)
    }
}
