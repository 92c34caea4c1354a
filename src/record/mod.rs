//! A game as its deal and its timed presses. Everything else about it is recomputed from these.

mod pointer_path;
mod score;
mod stats;

pub use pointer_path::{PathPoint, PointerPath};
pub use score::Score;
pub use stats::Stats;

use serde::{Deserialize, Serialize};

use crate::deal::Board;
use crate::game::{Game, Move, Outcome};
use crate::grid::Cell;
use crate::layout::Layout;

/// The longest that a game's clock runs: 999 hours.
pub const MAX_MILLIS: u32 = 999 * 3_600_000;

/// One move and when it was made. Moves that changed nothing are presses too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    /// The move.
    pub action: Move,
    /// Milliseconds on the game's clock, which stands at 0 until it starts.
    pub millis: u32,
}

/// A fact about how a game was played, which is shown beside its time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// The game was paused.
    Paused,
    /// The player had a hint.
    Hinted,
    /// The game was put aside and brought back.
    BroughtBack,
    /// The player had seen this board before.
    MinesKnown,
    /// The player took back the press that lost.
    PlayedOn,
    /// The player used the key that finds a number with a move. It costs no best time.
    NextMoveKey,
    /// The game refused to open an unproved cell while a proved one existed.
    Strict,
    /// The game was won with no unproved press, slip or hint. It costs no best time.
    ByLogic,
}

impl Mark {
    pub(crate) const ALL: [Self; 8] = [
        Self::Paused,
        Self::Hinted,
        Self::BroughtBack,
        Self::MinesKnown,
        Self::PlayedOn,
        Self::NextMoveKey,
        Self::Strict,
        Self::ByLogic,
    ];
}

/// A set of [`Mark`]s. It is stored as a number with one bit a mark, and keeps any bits that a later release has set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Marks(pub(crate) u32);

impl Marks {
    /// Adds `mark` to the set.
    pub fn insert(&mut self, mark: Mark) {
        self.0 |= 1 << mark as u8;
    }

    /// Whether `mark` is in the set.
    pub fn contains(self, mark: Mark) -> bool {
        self.0 >> mark as u8 & 1 == 1
    }

    /// The marks in the set.
    pub fn iter(self) -> impl Iterator<Item = Mark> {
        Mark::ALL.into_iter().filter(move |&mark| self.contains(mark))
    }

    /// The first mark that keeps a game from setting a best time.
    pub(crate) fn first_unfair(self) -> Option<Mark> {
        self.iter().find(|&mark| !matches!(mark, Mark::NextMoveKey | Mark::ByLogic))
    }
}

/// A whole game.
///
/// ```
/// use minesweeper::game::Move;
/// use minesweeper::grid::Cell;
/// use minesweeper::record::{Press, Record};
/// use minesweeper::{deal, link};
///
/// let board = link::parse("f1b-00000002-018N2")?.board;
/// let layout = deal::layout(board, Cell::new(4, 4))?;
/// let mut record = Record::new(board, Some(Cell::new(4, 4)));
/// record.presses.push(Press { action: Move::Open(Cell::new(3, 1)), millis: 0 });
/// assert_eq!(record.score(&layout), None);
///
/// record.presses.push(Press { action: Move::Open(Cell::new(3, 2)), millis: 1234 });
/// let score = record.score(&layout).expect("that cell is a mine");
/// assert_eq!((score.won, score.race_millis), (false, 1234));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The board that was played.
    pub board: Board,
    /// The first cell, where it was opened for the player before any press.
    pub given: Option<Cell>,
    /// Every press, in order.
    pub presses: Vec<Press>,
    /// How the game was played, such as with a pause or a hint.
    pub marks: Marks,
}

impl Record {
    /// A game with no presses yet.
    pub fn new(board: Board, given: Option<Cell>) -> Self {
        Self { board, given, presses: Vec::new(), marks: Marks::default() }
    }

    /// The cell that the mines are laid round, once there is one.
    pub fn first(&self) -> Option<Cell> {
        self.given.or_else(|| Some(self.presses[self.opening_press()?].action.cell()))
    }

    /// Which press opened the first cell, where the player did.
    pub(crate) fn opening_press(&self) -> Option<usize> {
        if self.given.is_some() {
            return None;
        }
        let mut unlaid = Game::new(self.board.setup);
        let wants_mines = Outcome::Refused(crate::game::Refusal::NoLayout);
        self.presses.iter().position(|press| unlaid.play(press.action) == wants_mines)
    }

    /// The clock at the last press.
    pub fn millis(&self) -> u32 {
        self.presses.last().map_or(0, |press| press.millis)
    }

    /// The game before any press. `layout` is the deal of the board and [`Record::first`].
    pub fn start(&self, layout: Option<&Layout>) -> Game {
        let mut game = Game::new(self.board.setup);
        if let Some(layout) = layout {
            game.lay(layout.clone());
        }
        if let Some(first) = self.given {
            game.play(Move::Open(first));
        }
        game
    }

    /// The game after its first `presses` presses, or after all where it has fewer.
    pub fn game_after(&self, presses: usize, layout: Option<&Layout>) -> Game {
        let mut game = self.start(layout);
        for press in self.presses.iter().take(presses) {
            game.play(press.action);
        }
        game
    }
}
