//! The game that the page describes: the player's own, or the one that a replay is of.

use super::files::FileGame;
use super::journal::{BoardCode, Category};
use super::play::Restart;
use super::race::Race;
use super::session::{GameSummary, Origin, Session};
use crate::deal::{Board, Grade};
use crate::grid::Cell;
use crate::layout::Layout;
use crate::link::Link;

#[derive(Clone, Copy)]
pub enum Displayed<'a> {
    /// The game on the board, or one from History.
    Own(&'a Session, Option<&'a Race>),
    File(&'a FileGame),
}

impl<'a> Displayed<'a> {
    pub fn board(self) -> Board {
        match self {
            Self::Own(game, _) => game.board(),
            Self::File(file) => file.record.board,
        }
    }

    /// The first cell and the mines, once they are laid.
    pub fn opening(self) -> Option<(Cell, &'a Layout)> {
        match self {
            Self::Own(game, _) => game.first().zip(game.layout()),
            Self::File(file) => Some((file.record.first()?, &file.layout)),
        }
    }

    pub fn summary(self) -> Option<GameSummary> {
        match self {
            Self::Own(game, _) => game.summary(),
            Self::File(file) => Some(file.summary),
        }
    }

    pub fn grade(self) -> Option<Grade> {
        match self {
            Self::Own(game, _) => game.grade,
            Self::File(_) => None,
        }
    }

    pub fn category(self) -> Category {
        Category::of(self.board(), self.grade())
    }

    pub fn link(self) -> Link {
        let (first, layout) = self.opening().unzip();
        BoardCode::new(self.board(), layout, first).link(self.grade())
    }

    pub(super) fn restart(self) -> Restart {
        let (origin, is_linked) = match self {
            Self::Own(game, _) => (game.origin(), game.is_linked),
            Self::File(_) => (Origin::Shared, true),
        };
        let opening = self.opening().map(|(first, layout)| (first, layout.clone()));
        Restart { board: self.board(), grade: self.grade(), opening, origin, is_linked }
    }
}
