//! The lessons that there are, and which of them are done.

use serde::{Deserialize, Serialize};

use crate::tutor::Pattern;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Basics,
    Pattern(Pattern),
    /// The positions in which the player has lately lost by a mistake.
    Mistakes,
    /// The position on show in Review.
    ReplayStep,
}

impl Topic {
    /// The lessons that can be completed, in their order.
    pub fn course() -> impl Iterator<Item = Self> {
        [Self::Basics].into_iter().chain(Pattern::ALL.map(Self::Pattern))
    }

    pub fn next(self) -> Option<Self> {
        Self::course().skip_while(|&topic| topic != self).nth(1)
    }
}

/// The lessons that are done, as one bit each in the order of the course. A new lesson takes the next bit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct CompletedLessons(u32);

impl CompletedLessons {
    fn bit(topic: Topic) -> u32 {
        Topic::course().position(|lesson| lesson == topic).map_or(0, |place| 1 << place)
    }

    pub fn is_done(self, topic: Topic) -> bool {
        self.0 & Self::bit(topic) != 0
    }

    pub(super) fn complete(&mut self, topic: Topic) {
        self.0 |= Self::bit(topic);
    }
}
