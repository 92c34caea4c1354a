//! One result in a group's table.

use std::cmp::Reverse;

use super::Nickname;
use crate::deal::mix;
use crate::record::{Mark, Score};

/// Tells apart two results on one board that have the same time and cells opened, such as two losses on the first
/// move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct EntryId(pub u16);

impl EntryId {
    pub const BITS: u32 = 12;
    /// For a result whose game is not known. It sorts last.
    pub const UNKNOWN: Self = Self((1 << Self::BITS) - 1);

    /// The id for the game with this random number. It is never [`EntryId::UNKNOWN`].
    pub fn of_game(game: u64) -> Self {
        Self(((game & 0x7fff_ffff) % u64::from(Self::UNKNOWN.0)) as u16)
    }
}

/// The result of one game, and who played it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub(crate) id: EntryId,
    /// Who played it. See [`Entry::label`] for a result without a name.
    pub name: Nickname,
    /// How it went.
    pub score: Score,
    /// When it ended, in seconds since 1970 on the player's clock, or 0 where that is not known.
    pub finished: u32,
    /// How often its name has changed. Of two copies, the one that was renamed more gives the name.
    pub renames: u16,
}

impl Entry {
    /// The result of the game with this random number, which ended at `finished_millis` since 1970.
    pub fn new(game: u64, name: Nickname, score: Score, finished_millis: i64) -> Self {
        let finished = (finished_millis / 1000).clamp(0, u32::MAX.into()) as u32;
        Self { id: EntryId::of_game(game), name, score, finished, renames: 0 }
    }

    /// The result in a replay file. Its id comes from its score, so the same file gives one result on every device.
    pub(crate) fn of_file(name: Nickname, score: Score) -> Self {
        Self::new(mix((score.opened as u64) << 32 | u64::from(score.race_millis)), name, score, 0)
    }

    /// An unnamed result that is known only by its score, as a ghost or a version 1 link gives it.
    pub fn from_score(score: Score) -> Self {
        Self { id: EntryId::UNKNOWN, name: Nickname::default(), score, finished: 0, renames: 0 }
    }

    /// Its name, or else a made-up one that is the same in every link.
    pub fn label(&self) -> Nickname {
        let seed = u64::from(self.score.race_millis) << 32 | (self.score.opened as u64) << 16;
        if self.name.is_empty() { Nickname::made_up(seed | u64::from(self.id.0)) } else { self.name.clone() }
    }

    /// Whether the player had seen the mines. Such a result is placed after all others, and scores nothing.
    pub fn had_mines_known(&self) -> bool {
        self.score.marks.contains(Mark::MinesKnown)
    }

    /// Whether both are copies of one result, given that they are on one board.
    pub fn is_same_result(&self, other: &Self) -> bool {
        self.rank_key() == other.rank_key()
            && (self.id == other.id || [self.id, other.id].contains(&EntryId::UNKNOWN))
    }

    /// The order of results in a round, best first. It uses no field that a merge changes, so a result that was
    /// dropped from a full round could never have ranked higher later.
    pub(super) fn key(&self) -> impl Ord + use<> {
        (self.rank_key(), self.id)
    }

    /// The score as it ranks, best first: wins by time, then losses, then games with the mines known.
    fn rank_key(&self) -> impl Ord + use<> {
        let Score { won, opened, race_millis, .. } = self.score;
        (
            self.had_mines_known(),
            Reverse(won),
            if won { race_millis } else { 0 },
            Reverse(opened),
            race_millis,
        )
    }

    /// Joins another copy of this result to it: the marks of both, the earlier end, and the newer name.
    pub(super) fn merge(&mut self, copy: Self) {
        self.score.marks.0 |= copy.score.marks.0;
        self.finished = self.finished.min(copy.finished);
        if (copy.renames, &copy.name) > (self.renames, &self.name) {
            (self.renames, self.name) = (copy.renames, copy.name);
        }
    }
}
