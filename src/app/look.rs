//! All that one cell shows and is called.

use super::speech::words;
use crate::game::Face;

/// A mark on a cell, told apart by its shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Badge {
    /// The cell that a replay has just pressed.
    Step,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub face: Face,
    pub badge: Option<Badge>,
}

impl Look {
    pub fn plain(face: Face) -> Self {
        Self { face, badge: None }
    }

    /// What a reader calls the cell.
    pub fn name(self) -> String {
        words::face(self.face).into()
    }
}
