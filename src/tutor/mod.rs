//! The work that can take longer than a frame, and so runs in the worker: hints, judging and practice.
//!
//! It knows nothing of the page's state. Its answers are data, never words.

mod explanation;
mod findings;
mod hint;
mod judge;
mod judgement;
mod loss;
mod marks;
mod odds;
mod own_puzzles;
mod patterns;
mod practice;
mod puzzle;
mod steps;
mod strict;
mod waits;

use serde::{Deserialize, Serialize};

pub use explanation::{Clue, Explanation, Overlap, Statement};
pub use findings::Played;
pub use hint::Hint;
pub use judgement::{Finding, Judgement, Risk};
pub use loss::Loss;
pub use marks::{Badge, Chance};
pub use odds::Odds;
pub use patterns::Pattern;
pub use puzzle::{Marking, Puzzle};
pub use strict::Ruling;
pub use waits::{Need, Wait};

use crate::deal::{self, Board, Grade};
use crate::game::Move;
use crate::grid::Cell;
use crate::layout::Layout;
use crate::solver::Position;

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
    /// As `Hint`, for a guided game.
    Guide {
        position: Position,
        flags: Vec<Cell>,
        near: Cell,
    },
    Odds {
        position: Position,
    },
    /// `position` is just before the losing press, which opened `mines` and trusted `wrong_flags`.
    Loss {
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
    /// The first board of this grade from `board`'s code on.
    Search {
        board: Board,
        first: Cell,
        grade: Grade,
    },
    /// Whether a Strict game lets these cells open.
    Rule {
        position: Position,
        cells: Vec<Cell>,
    },
    /// Whether a win was by logic alone.
    Audit(Played),
    /// Where the time went in these wins.
    Waits(Vec<Played>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Dealt(Option<Layout>),
    Found(Option<(Board, Layout)>),
    Ruling(Ruling),
    Audited(bool),
    Hint(Box<Hint>),
    Odds(Odds),
    Loss(Option<Judgement>),
    Findings(Vec<Finding>),
    Puzzles(Vec<Puzzle>),
    Marked(Move, Marking),
    Waits(Vec<Wait>),
}

impl Job {
    pub fn run(self) -> Answer {
        match self {
            Self::Deal { board, first } => Answer::Dealt(deal::layout(board, first).ok()),
            Self::Search { board, first, grade } => {
                Answer::Found(deal::graded(board.setup, grade, board.code, first).ok())
            }
            Self::Rule { position, cells } => {
                Answer::Ruling(strict::rule(&position, &cells).unwrap_or_default())
            }
            Self::Audit(played) => Answer::Audited(findings::is_by_logic(&played)),
            Self::Waits(games) => Answer::Waits(waits::waits(&games)),
            Self::Hint { position, flags, near } => {
                Answer::Hint(Box::new(hint::hint(&position, &flags, near)))
            }
            Self::Guide { position, flags, near } => {
                Answer::Hint(Box::new(hint::guide(&position, &flags, near)))
            }
            Self::Odds { position } => Answer::Odds(odds::odds(&position)),
            Self::Loss { position, mines, wrong_flags } => {
                Answer::Loss(judge::loss(&position, &mines, &wrong_flags))
            }
            Self::Findings(played) => Answer::Findings(findings::findings(&played)),
            Self::Practice { pattern, seed } => {
                Answer::Puzzles(practice::find(pattern, seed).into_iter().collect())
            }
            Self::Mistakes { games, seed } => {
                let puzzle = |(game, place)| own_puzzles::at_mistake(game, seed >> place);
                Answer::Puzzles(games.iter().zip((0..32).cycle()).filter_map(puzzle).collect())
            }
            Self::TryAgain(played) => {
                Answer::Puzzles(own_puzzles::at_last_press(&played).into_iter().collect())
            }
            Self::Mark { puzzle, action } => Answer::Marked(action, puzzle.mark(action)),
        }
    }
}

/// The worker's whole task: from a job's bytes to its answer's.
pub fn serve(request: &[u8]) -> Option<Vec<u8>> {
    postcard::to_allocvec(&postcard::from_bytes::<Job>(request).ok()?.run()).ok()
}
