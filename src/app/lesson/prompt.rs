//! What a lesson says, as data.

use super::basics::BasicStep;
use crate::app::controls::Controls;
use crate::game::Move;
use crate::grid::Cell;
use crate::tutor::{Chance, Explanation, Pattern};

#[derive(Clone, Debug, PartialEq)]
pub enum Prompt {
    Basic {
        step: BasicStep,
        controls: Controls,
        marks: Explanation,
        /// Whether the last press was wrong.
        is_repeated: bool,
    },
    /// The idea, on a position whose answer is marked.
    Example(Pattern, Explanation, Controls),
    Question {
        is_guess: bool,
        look: Explanation,
    },
    /// The answer, which the player asked for.
    Shown(Explanation, Controls),
    Right {
        reason: Explanation,
        tally: Tally,
    },
    /// `mines` are the other mines near the move in the layout on show. Past the work cap there is no layout.
    Refuted {
        action: Move,
        /// Why no layout at all would make the move right, where that is so.
        disproof: Option<Explanation>,
        mines: Option<Vec<Cell>>,
    },
    Riskier {
        chosen: Chance,
        lowest: Chance,
    },
}

/// What a right answer does for the lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tally {
    /// So many of the positions that complete the lesson are now solved.
    Solved(usize),
    /// The player had asked for the answer.
    NotCounted,
    /// No position follows.
    Last,
    Nothing,
}

impl Prompt {
    pub(in crate::app) fn marks(&self) -> Option<&Explanation> {
        match self {
            Self::Basic { marks, .. }
            | Self::Example(_, marks, _)
            | Self::Question { look: marks, .. }
            | Self::Shown(marks, _)
            | Self::Right { reason: marks, .. } => Some(marks),
            Self::Refuted { disproof, .. } => disproof.as_ref(),
            Self::Riskier { .. } => None,
        }
    }

    /// Whether the move has been made, so that the lesson waits to go on.
    pub fn is_answered(&self) -> bool {
        matches!(
            self,
            Self::Right { .. }
                | Self::Refuted { .. }
                | Self::Riskier { .. }
                | Self::Basic { step: BasicStep::Done, .. }
        )
    }
}
