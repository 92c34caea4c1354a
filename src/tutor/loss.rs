//! What the last press of a lost game did.

use crate::game::{Face, Game};
use crate::grid::Cell;

#[derive(Clone, Debug, PartialEq)]
pub struct Loss {
    /// The mines that the last press opened.
    pub mines: Vec<Cell>,
    /// The wrong flags that a chord trusted.
    pub wrong_flags: Vec<Cell>,
}

impl Loss {
    /// `game` was lost by a press on `pressed`.
    pub fn of(game: &Game, pressed: Cell) -> Self {
        if game.face(pressed) == Face::Exploded {
            return Self { mines: vec![pressed], wrong_flags: Vec::new() };
        }
        Self {
            mines: game.around(pressed, Face::Exploded),
            wrong_flags: game.around(pressed, Face::WrongFlag),
        }
    }
}
