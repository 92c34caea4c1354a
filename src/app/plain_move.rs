//! The move that a number gives by its own count. It trusts the flags, as a glance does.

use crate::game::{Face, Game};
use crate::grid::Cell;

#[derive(Clone, Debug, PartialEq)]
pub enum PlainMove {
    /// Its flags are complete, so these hidden neighbours can open.
    Chord(Vec<Cell>),
    /// These hidden neighbours must all be mines.
    Flag(Vec<Cell>),
}

/// Why a number gives no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoMove {
    NotANumber,
    NothingHidden,
    TooManyFlags,
    Undecided { mines: usize, hidden: usize },
}

impl PlainMove {
    pub fn of(game: &Game, cell: Cell) -> Result<Self, NoMove> {
        let Face::Open(number) = game.face(cell) else { return Err(NoMove::NotANumber) };
        let hidden = game.around(cell, Face::Hidden);
        match usize::from(number).checked_sub(game.around(cell, Face::Flag).len()) {
            None => Err(NoMove::TooManyFlags),
            Some(_) if hidden.is_empty() => Err(NoMove::NothingHidden),
            Some(0) => Ok(Self::Chord(hidden)),
            Some(mines) if mines == hidden.len() => Ok(Self::Flag(hidden)),
            Some(mines) => Err(NoMove::Undecided { mines, hidden: hidden.len() }),
        }
    }

    /// The nearest other number with a move, or else `from` itself if it has one.
    pub fn nearest(game: &Game, from: Cell) -> Option<(Cell, Self)> {
        let moves = game.size().cells().filter_map(|cell| Some((cell, Self::of(game, cell).ok()?)));
        moves.min_by_key(|&(cell, _)| (cell == from, cell.distance(from)))
    }
}
