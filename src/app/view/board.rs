//! The cells on show.

use crate::app::cell_view::CellView;
use crate::app::model::Model;
use crate::app::settings::Switch;
use crate::grid::{Cell, Size};

#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    pub size: Size,
    /// In reading order.
    pub cells: Vec<CellView>,
    pub cursor: Cell,
    /// Whether each cell's name says its place.
    pub names_places: bool,
    /// Whether a press can do anything, in the game or in a lesson.
    pub takes_presses: bool,
    /// Whether the cells that are open were opened for the player, who has yet to move or look round.
    pub shows_opening: bool,
}

impl BoardView {
    pub(super) fn of(model: &Model) -> Self {
        let (game, cursor) = model.board();
        let session = model.play.session();
        let is_asking = model.layers.lesson().is_some_and(|lesson| !lesson.prompt().is_answered());
        Self {
            size: game.size(),
            cells: model.cells(),
            cursor,
            names_places: model.settings.is_on(Switch::Coordinates),
            shows_opening: model.takes_moves()
                && session.record().presses.is_empty()
                && session.first() == Some(cursor),
            takes_presses: model.takes_moves() || is_asking,
        }
    }
}
