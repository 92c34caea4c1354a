//! The work that can take longer than a frame, and so runs in the worker. Answers are data, never words.

mod explanation;
mod findings;
mod hint;
mod judge;
mod own_puzzles;
mod patterns;
mod practice;
mod puzzle;
mod queue;

use serde::{Deserialize, Serialize};

pub use explanation::{Clue, Explanation, Statement};
pub use findings::{Finding, Played};
pub use puzzle::{Marking, Puzzle};
pub use queue::Jobs;
pub(super) use queue::Request;

use super::cell_view::{CellView, Chance};
use super::id::Id;
use super::learn::{Pattern, Topic};
use crate::deal::{self, Board};
use crate::game::{Face, Move};
use crate::grid::Cell;
use crate::layout::Layout;
use crate::solver::{self, Position};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    Deal {
        board: Board,
        first: Cell,
    },
    /// `near` is the last move.
    Hint {
        position: Position,
        flags: Vec<Cell>,
        near: Cell,
    },
    Odds {
        position: Position,
    },
    /// `position` is just before the losing press, which opened `mines` and trusted `wrong_flags`.
    Loss {
        game: Id,
        position: Position,
        mines: Vec<Cell>,
        wrong_flags: Vec<Cell>,
    },
    Findings(Played),
    Practice {
        pattern: Pattern,
        seed: u64,
    },
    /// A puzzle from each of these lost games that had a better move.
    Mistakes {
        games: Vec<Played>,
        seed: u64,
    },
    /// A puzzle from the position before the last press.
    TryAgain(Played),
    Mark {
        puzzle: Box<Puzzle>,
        action: Move,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JobKind {
    Deal,
    Hint,
    Odds,
    Loss,
    Findings,
    Lesson,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Dealt(Option<Layout>),
    Hint(Box<Hint>),
    Odds(Odds),
    Loss(Option<Judgement>),
    Findings(Vec<Finding>),
    Puzzles(Topic, Vec<Puzzle>),
    Marked(Move, Marking),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    pub look: Explanation,
    /// The safe cell, the wrong flag or the best guess.
    pub answer: Explanation,
    /// Why the mines that the answer takes as proved are mines, each after those that it needs.
    pub mines: Vec<Explanation>,
    pub is_guess: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Odds {
    /// In reading order, with `None` for an open cell.
    pub chances: Vec<Option<Chance>>,
    pub is_exact: bool,
}

/// What kind of risk a press took.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Risk {
    /// The numbers proved it wrong.
    Mistake,
    /// Another cell was proved safe.
    NeedlessGuess,
    ForcedGuess,
    /// There were too many layouts to tell which of the two it was.
    Guess,
    /// The press opened nothing that was in doubt.
    None,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    pub risk: Risk,
    pub explanation: Explanation,
}

impl Odds {
    pub(super) fn draw(&self, cells: &mut [CellView]) {
        for (cell, &chance) in cells.iter_mut().zip(&self.chances) {
            cell.chance = chance.filter(|_| matches!(cell.face, Face::Hidden | Face::Flag));
        }
    }
}

impl Job {
    pub fn kind(&self) -> JobKind {
        match self {
            Self::Deal { .. } => JobKind::Deal,
            Self::Hint { .. } => JobKind::Hint,
            Self::Odds { .. } => JobKind::Odds,
            Self::Loss { .. } => JobKind::Loss,
            Self::Findings(_) => JobKind::Findings,
            Self::Practice { .. } | Self::Mistakes { .. } | Self::TryAgain(_) | Self::Mark { .. } => {
                JobKind::Lesson
            }
        }
    }

    pub fn run(self) -> Answer {
        match self {
            Self::Deal { board, first } => Answer::Dealt(deal::layout(board, first).ok()),
            Self::Hint { position, flags, near } => {
                Answer::Hint(Box::new(hint::hint(&position, &flags, near)))
            }
            Self::Odds { position } => Answer::Odds(odds(&position)),
            Self::Loss { position, mines, wrong_flags, .. } => {
                Answer::Loss(judge::loss(&position, &mines, &wrong_flags))
            }
            Self::Findings(played) => Answer::Findings(findings::findings(&played)),
            Self::Practice { pattern, seed } => {
                Answer::Puzzles(Topic::Pattern(pattern), practice::find(pattern, seed).into_iter().collect())
            }
            Self::Mistakes { games, seed } => {
                let puzzle = |(game, place)| own_puzzles::at_mistake(game, seed >> place);
                Answer::Puzzles(
                    Topic::Mistakes,
                    games.iter().zip((0..32).cycle()).filter_map(puzzle).collect(),
                )
            }
            Self::TryAgain(played) => {
                Answer::Puzzles(Topic::ReplayStep, own_puzzles::at_last_press(&played).into_iter().collect())
            }
            Self::Mark { puzzle, action } => Answer::Marked(action, puzzle.mark(action)),
        }
    }
}

/// The worker's whole task: from a job's bytes to its answer's.
pub fn serve(request: &[u8]) -> Option<Vec<u8>> {
    postcard::to_allocvec(&postcard::from_bytes::<Job>(request).ok()?.run()).ok()
}

/// A position that no layout fits has no odds at all.
fn odds(position: &Position) -> Odds {
    let counted = solver::probabilities(position).ok();
    let is_exact = counted.as_ref().is_some_and(|counted| counted.is_exact());
    let chance = |cell| Some(Chance::new(counted.as_ref()?.mine(cell)?, is_exact));
    Odds { chances: position.size().cells().map(chance).collect(), is_exact }
}
