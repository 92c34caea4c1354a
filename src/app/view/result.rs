//! The finished game on the board, while nothing covers it.

use crate::app::journal::Category;
use crate::app::model::Model;
use crate::app::session::{Credit, GameSummary};
use crate::deal::Board;
use crate::standings::Name;
use crate::tutor::Judgement;

#[derive(Clone, Debug, PartialEq)]
pub struct ResultView {
    pub board: Board,
    pub opened: usize,
    pub summary: GameSummary,
    pub credit: Credit,
    pub judgement: Option<Judgement>,
    pub offers_rematch: bool,
    /// What the player is called in a race.
    pub name: Name,
}

impl ResultView {
    pub(super) fn of(model: &Model) -> Option<Self> {
        let (board, summary) =
            (model.displayed().board(), model.displayed().summary().filter(|_| !model.overlay.is_open())?);
        Some(Self {
            board,
            opened: summary.score.map_or(board.setup.safe_cells(), |score| score.opened),
            summary,
            credit: summary.credit(model.journal.best_times().get(Category::of(board))),
            judgement: model.coach.judgement().cloned(),
            offers_rematch: model.displayed_standing().is_some(),
            name: model.settings.name().clone(),
        })
    }
}
