//! The game that the page describes: the player's own, or the one that a replay is of.

use super::files::FileGame;
use super::journal::{BoardCode, Category};
use super::layers::Layers;
use super::play::{Play, Restart};
use super::race::{Race, Racing};
use super::review::{Review, Subject};
use super::session::{GameKind, GameSummary, Origin, Session};
use crate::deal::Board;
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
    pub(super) fn of(layers: &'a Layers, play: &'a Play, racing: &'a Racing) -> Self {
        match layers.review().map(Review::subject) {
            Some(Subject::Past(game, race)) => Self::Own(game, race.as_deref()),
            Some(Subject::File(file)) => Self::File(file),
            Some(Subject::Own | Subject::Ghost) | None => {
                Self::Own(play.session(), racing.of(play.session()))
            }
        }
    }

    pub fn own(self) -> Option<&'a Session> {
        if let Self::Own(game, _) = self { Some(game) } else { None }
    }

    pub fn file(self) -> Option<&'a FileGame> {
        if let Self::File(file) = self { Some(file) } else { None }
    }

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

    pub fn kind(self) -> GameKind {
        match self {
            Self::Own(game, _) => game.kind(),
            Self::File(_) => Origin::Shared.into(),
        }
    }

    pub fn category(self) -> Category {
        Category::of(self.board(), self.kind().grade)
    }

    pub fn link(self) -> Link {
        let (first, layout) = self.opening().unzip();
        BoardCode::new(self.board(), layout, first).link(self.kind().grade)
    }

    pub(super) fn restart(self) -> Restart {
        let is_linked = !matches!(self, Self::Own(game, _) if !game.is_linked);
        let opening = self.opening().map(|(first, layout)| (first, layout.clone()));
        Restart { board: self.board(), kind: self.kind(), opening, is_linked }
    }
}
