//! All that one cell shows.

use crate::game::Face;
use crate::grid::Size;
use crate::tutor::{Badge, Chance, Explanation, Odds};

/// What the player's settings add to a face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CellNote {
    Question,
    /// A number with no hidden neighbour left.
    Finished,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CellView {
    pub face: Face,
    pub badge: Option<Badge>,
    pub chance: Option<Chance>,
    pub note: Option<CellNote>,
}

impl CellView {
    pub fn plain(face: Face) -> Self {
        Self { face, badge: None, chance: None, note: None }
    }
}

pub fn draw_marks(explanation: &Explanation, cells: &mut [CellView], size: Size) {
    for &(cell, badge) in &explanation.marks {
        cells[size.index(cell)].badge = Some(badge);
    }
}

pub fn draw_odds(odds: &Odds, cells: &mut [CellView]) {
    for (cell, &chance) in cells.iter_mut().zip(&odds.chances) {
        cell.chance = chance.filter(|_| matches!(cell.face, Face::Hidden | Face::Flag | Face::Exploded));
    }
}
