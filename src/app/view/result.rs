//! The finished game on the board, while nothing covers it.

use crate::app::journal::Category;
use crate::app::model::{LaterStatus, Model};
use crate::app::session::{Credit, GameSummary};
use crate::record::Mark;

#[derive(Clone, Debug, PartialEq)]
pub struct ResultView {
    pub category: Category,
    pub is_by_logic: bool,
    pub slips: u32,
    pub opened: usize,
    pub summary: GameSummary,
    pub credit: Credit,
    pub best_millis: Option<u32>,
    pub form: ResultForm,
    pub offers_rematch: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ResultForm {
    /// The outcome alone, under a clear board.
    Brief,
    Sheet,
    /// Beside the board, on a wide screen.
    Card,
}

impl ResultView {
    pub(super) fn of(model: &Model) -> Option<Self> {
        let (category, summary) = (
            model.displayed().category(),
            model.displayed().summary().filter(|_| !model.layers.has_own_board())?,
        );
        let best_millis = model.journal.best_times().get(category);
        Some(Self {
            best_millis,
            form: match model.later {
                LaterStatus::Here if model.room.unwrap_or_default().is_wide => ResultForm::Card,
                LaterStatus::Here if model.layers.shows_result() => ResultForm::Sheet,
                _ => ResultForm::Brief,
            },
            category,
            is_by_logic: model.play.session().record().marks.contains(Mark::ByLogic),
            slips: model.play.session().slips,
            opened: summary.score.map_or(category.setup.safe_cells(), |score| score.opened),
            summary,
            credit: summary.credit(best_millis, model.knows_all_games() && best_millis.is_some()),
            offers_rematch: model.racing.of(model.play.session()).is_some(),
        })
    }
}
