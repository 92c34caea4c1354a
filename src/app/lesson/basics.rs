//! The first lesson: a number, a flag and a chord, on one fixed board.
//!
//! ```text
//! . . . . .
//! . . . . .
//! . . 1 1 1
//! . . 1 * 2
//! . . 1 2 *
//! ```

use crate::game::{Face, Game, Move, Outcome, State};
use crate::grid::{Cell, Size};
use crate::layout::Layout;
use crate::tutor::{Badge, Explanation};

const START: Cell = Cell::new(1, 1);
const CORNER_NUMBER: Cell = Cell::new(2, 2);
const CHORD_NUMBER: Cell = Cell::new(3, 2);
const CHORDED: Cell = Cell::new(4, 3);
const MINES: [Cell; 2] = [Cell::new(3, 3), Cell::new(4, 4)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BasicStep {
    Open,
    Flag,
    Chord,
    Finish,
    Done,
}

pub(super) fn game() -> Game {
    let layout = Size::new(5, 5).map(|size| Layout::new(size, MINES));
    layout
        .and_then(|layout| Game::showing(&layout, &|_| Face::Hidden))
        .expect("5×5 with two mines is a board")
}

impl BasicStep {
    /// The step that a press leads to, whether or not this one asked for it. `None` where the press was wrong.
    pub(super) fn after(self, action: Move, outcome: &Outcome, game: &Game) -> Option<Self> {
        let is_right = match outcome {
            Outcome::Opened(_) | Outcome::Chorded(_) => game.state() != State::Lost,
            Outcome::Flagged => self != Self::Open && MINES.contains(&action.cell()),
            Outcome::Unflagged | Outcome::Refused(_) => false,
        };
        is_right.then(|| match game.state() {
            State::Won => Self::Done,
            _ if game.face(START) == Face::Hidden => Self::Open,
            _ if game.face(MINES[0]) == Face::Hidden => Self::Flag,
            _ if game.face(CHORDED) == Face::Hidden => Self::Chord,
            _ => Self::Finish,
        })
    }

    /// Its focus is the cell to press.
    pub(super) fn marks(self) -> Explanation {
        match self {
            Self::Open => Explanation::new(START).mark([START], Badge::Safe),
            Self::Flag => Explanation::new(MINES[0])
                .mark([CORNER_NUMBER], Badge::Clue('A'))
                .mark([MINES[0]], Badge::Mine),
            Self::Chord => Explanation::new(CHORD_NUMBER)
                .mark([CHORD_NUMBER], Badge::Clue('A'))
                .mark([CHORDED], Badge::Safe),
            Self::Finish | Self::Done => Explanation::new(START),
        }
    }
}
