//! What a press did to the cells.

use crate::game::{Face, Game, Outcome, Refusal};
use crate::grid::Cell;

/// A chord that opens more cells than this is summed up, not spelled out.
const NAMED_CELLS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// One cell opened, and shows this number.
    OpenedOne(u8),
    /// A chord opened these few neighbours.
    OpenedAround {
        centre: Cell,
        cells: Vec<(Cell, Face)>,
    },
    OpenedMany {
        count: usize,
        to_go: usize,
    },
    Flagged {
        mines_left: i32,
    },
    /// A number flagged these neighbours.
    FlaggedAround {
        centre: Cell,
        cells: Vec<Cell>,
        mines_left: i32,
    },
    Unflagged {
        mines_left: i32,
    },
    Questioned {
        is_on: bool,
    },
}

impl Change {
    /// `game` is as the press on `cell` left it.
    pub fn of(game: &Game, cell: Cell, outcome: &Outcome) -> Result<Self, Refusal> {
        let are_few_neighbours =
            |cells: &[Cell]| cells.len() <= NAMED_CELLS && cells.iter().all(|near| near.distance(cell) == 1);
        Ok(match (outcome, game.face(cell)) {
            (Outcome::Opened(cells), Face::Open(number)) if cells.len() == 1 => Self::OpenedOne(number),
            (Outcome::Chorded(cells), _) if are_few_neighbours(cells) => Self::OpenedAround {
                centre: cell,
                cells: cells.iter().map(|&near| (near, game.face(near))).collect(),
            },
            (Outcome::Opened(cells) | Outcome::Chorded(cells), _) => {
                Self::OpenedMany { count: cells.len(), to_go: game.to_go() }
            }
            (Outcome::Flagged, _) => Self::Flagged { mines_left: game.mines_left() },
            (Outcome::Unflagged, _) => Self::Unflagged { mines_left: game.mines_left() },
            (Outcome::Refused(refusal), _) => return Err(*refusal),
        })
    }
}
