//! One result in a race.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Name, mix};
use crate::record::Score;

/// What tells one result from the others on its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct RacerId(pub(crate) u32);

impl RacerId {
    /// Set where the id comes from a score.
    const OF_SCORE: u32 = 1 << 31;

    /// The id for a game, which is the low 31 bits of its random number.
    pub fn of_game(game: u64) -> Self {
        Self(game as u32 & !Self::OF_SCORE)
    }

    /// The id for a result whose game is not known, as in a version 1 link. Marks play no part.
    pub fn of_score(score: Score) -> Self {
        Self(mix((score.opened as u64) << 32 | u64::from(score.race_millis)) as u32 | Self::OF_SCORE)
    }

    pub(crate) fn is_of_score(self) -> bool {
        self.0 & Self::OF_SCORE != 0
    }
}

/// The result of one game, and who played it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Racer {
    /// Which game this is.
    pub id: RacerId,
    /// Who played it.
    pub name: Name,
    /// How it went.
    pub score: Score,
    /// When it ended, in seconds since 1970 on the player's clock, or 0 where that is not known.
    pub finished: u32,
    /// How often its name has changed. Of two copies, the one that was renamed more gives the name.
    pub renames: u16,
}

impl Racer {
    /// A result whose game ended at `finished_millis`, in milliseconds since 1970.
    pub fn new(id: RacerId, name: Name, score: Score, finished_millis: i64) -> Self {
        let finished = (finished_millis / 1000).clamp(0, u32::MAX.into()) as u32;
        Self { id, name, score, finished, renames: 0 }
    }

    /// An unnamed result that is known only by its score, as in a version 1 link. In a table it gives
    /// way to any racer with the same cells opened and the same time.
    pub fn from_score(score: Score) -> Self {
        Self::new(RacerId::of_score(score), Name::default(), score, 0)
    }

    /// Whether `id` means this result, by its game or by its score.
    pub fn has_id(&self, id: RacerId) -> bool {
        self.id == id || RacerId::of_score(self.score) == id
    }

    /// Sorts the best first, and is equal for copies of one result. It holds nothing that a merge
    /// changes, so a result that has left a full table never deserves to come back.
    pub(super) fn key(&self) -> impl Ord + use<> {
        (self.outcome(), self.id)
    }

    /// The score without its marks, in an order that agrees with [`Score::compare`].
    pub(super) fn outcome(&self) -> impl Ord + use<> {
        let Score { won, opened, race_millis, .. } = self.score;
        (Reverse(won), if won { race_millis } else { 0 }, Reverse(opened), race_millis)
    }

    /// Takes what is newer from another copy of this result.
    pub(super) fn merge(&mut self, copy: Self) {
        self.score.marks.0 |= copy.score.marks.0;
        self.finished = self.finished.min(copy.finished);
        if (copy.renames, &copy.name) > (self.renames, &self.name) {
            (self.renames, self.name) = (copy.renames, copy.name);
        }
    }
}
