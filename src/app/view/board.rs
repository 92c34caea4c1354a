//! The cells on show.

use super::Mode;
use crate::app::board_fit::BoardFit;
use crate::app::cell_view::CellView;
use crate::app::language::Language;
use crate::app::model::Model;
use crate::app::settings::{Switch, Theme};
use crate::grid::{Cell, Size};

/// A slow phone draws a board of Expert's size, or so many changed cells of a larger one, in about 200 ms.
const MOST_QUICK_CELLS: usize = 480;
const MOST_QUICK_CHANGES: usize = 200;

/// What holds for all the cells alike. A change to any of it makes the browser go through them all.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardStyle {
    pub language: Language,
    /// Whether each cell's name says its place.
    pub names_places: bool,
    theme: Theme,
    mode: Mode,
    is_behind_dialog: bool,
    /// A pinch is left out, since the cells must follow the fingers at once.
    fit: Option<BoardFit>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    pub size: Size,
    /// In reading order.
    pub cells: Vec<CellView>,
    pub cursor: Cell,
    pub style: BoardStyle,
    /// Whether a press can do anything, in the game or in a lesson.
    pub takes_presses: bool,
    /// Whether the cells that are open were opened for the player, who has yet to move or look round.
    pub shows_opening: bool,
}

impl BoardView {
    pub(super) fn of(model: &Model, mode: Mode) -> Self {
        let (game, cursor) = model.board();
        let session = model.play.session();
        let is_asking = model.layers.lesson().is_some_and(|lesson| !lesson.prompt().is_answered());
        Self {
            size: game.size(),
            cells: model.cells(),
            cursor,
            style: BoardStyle {
                language: model.translation.in_use(),
                names_places: model.settings.is_on(Switch::Coordinates),
                theme: model.settings.theme(),
                mode,
                is_behind_dialog: model.layers.dialog().is_some(),
                fit: model.fit_before_pinch(),
            },
            shows_opening: model.takes_moves()
                && session.record().presses.is_empty()
                && session.first() == Some(cursor),
            takes_presses: model.takes_moves() || is_asking,
        }
    }

    /// Whether the page should say that it is working before it draws this in the place of `shown`. Until the room
    /// is measured, it still says that it is loading.
    pub fn is_slow_to_draw_after(&self, shown: &Self) -> bool {
        let changes = || self.cells.iter().zip(&shown.cells).filter(|(new, old)| new != old).count();
        shown.style.fit.is_some()
            && self.cells.len().max(shown.cells.len()) > MOST_QUICK_CELLS
            && (self.size != shown.size || self.style != shown.style || changes() > MOST_QUICK_CHANGES)
    }
}
