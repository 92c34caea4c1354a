//! How the journal names a board, and the level that it counts under.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::app::session::Session;
use crate::deal::{Board, Grade, Kind};
use crate::grid::{Cell, Setup};
use crate::layout::Layout;
use crate::link::{self, Link, LinkError};

/// A board and its first cell, saved as their link.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct BoardCode {
    pub board: Board,
    pub first: Option<Cell>,
    /// The mines of a given board. They are boxed, since few records have any.
    layout: Option<Box<Layout>>,
}

impl BoardCode {
    pub fn new(board: Board, layout: Option<&Layout>, first: Option<Cell>) -> Self {
        Self { board, first, layout: layout.filter(|_| board.kind == Kind::Given).cloned().map(Box::new) }
    }

    /// A given board cannot wait for the player's first cell, which might be a mine.
    pub fn of(link: &Link) -> Self {
        let layout = link.layout.as_ref();
        Self::new(link.board, layout, link.first.or_else(|| layout?.safe_start()))
    }

    pub fn of_game(game: &Session) -> Self {
        Self::new(game.board(), game.layout(), game.first())
    }

    pub fn link(&self, grade: Option<Grade>) -> Link {
        Link { grade, layout: self.layout().cloned(), ..Link::new(self.board, self.first) }
    }

    pub fn layout(&self) -> Option<&Layout> {
        self.layout.as_deref()
    }
}

impl From<BoardCode> for String {
    fn from(code: BoardCode) -> Self {
        link::to_board_with(code.board, code.layout(), code.first)
    }
}

impl TryFrom<String> for BoardCode {
    type Error = LinkError;

    fn try_from(text: String) -> Result<Self, LinkError> {
        link::parse_board(&text).map(|(link, _)| Self::of(&link))
    }
}

/// A level or a custom size, of one kind and grade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Category {
    pub setup: Setup,
    pub kind: Kind,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub grade: Option<Grade>,
}

impl Category {
    /// A given board counts among the ordinary ones, as any shared board does.
    /// A graded one needs no guess, whichever deal its code is of.
    pub fn of(board: Board, grade: Option<Grade>) -> Self {
        let kind =
            if board.kind == Kind::NoGuess || grade.is_some() { Kind::NoGuess } else { Kind::Ordinary };
        Self { setup: board.setup, kind, grade }
    }
}

impl fmt::Display for Category {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.setup.size();
        write!(out, "{}x{}/{}/{}", size.width(), size.height(), self.setup.mines(), self.kind as u8)?;
        self.grade.map_or(Ok(()), |grade| write!(out, "/{}", grade as u8))
    }
}
