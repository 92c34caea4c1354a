//! The finished game on the board, while nothing covers it.

use crate::app::clock::Instant;
use crate::app::model::{LaterStatus, Model};
use crate::app::session::{Credit, GameSummary};
use crate::app::text::result;

/// A player's last presses must not run on into the next game.
const SPACE_DELAY_MILLIS: u64 = 1000;

#[derive(Clone, Debug, PartialEq)]
pub struct ResultView {
    pub summary: GameSummary,
    pub credit: Credit,
    /// Whether it is a race or a Daily, whose result leads with the place and with Share.
    pub is_race: bool,
    /// The one time on show, which in a race is the race time.
    pub millis: u32,
    /// What can be said for a win, and more quietly why it set no best time.
    pub praise: String,
    pub remark: String,
    pub form: ResultForm,
    pub offers_rematch: bool,
    /// From when Space is Play again, if it is.
    pub space_plays_again_at: Option<Instant>,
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
        let (game, category, is_race) = (model.play.session(), model.displayed().category(), model.is_race());
        let summary = game.summary().filter(|_| !model.layers.has_own_board())?;
        let best_millis = model.journal.best_times().get(category);
        let credit = summary.credit(best_millis, model.knows_all_games() && best_millis.is_some());
        let praise = model
            .journal
            .praise(game.id(), credit == Credit::Best)
            .filter(|_| model.knows_all_games() && !is_race);
        Some(Self {
            summary,
            credit,
            is_race,
            millis: summary.score.filter(|_| is_race).map_or(summary.millis, |score| score.race_millis),
            praise: result::praise(game, praise, best_millis, model.storage.is_on()),
            remark: result::remark(game, credit, is_race),
            form: match model.later {
                LaterStatus::Here if model.room.unwrap_or_default().is_wide => ResultForm::Card,
                LaterStatus::Here if model.layers.shows_result() => ResultForm::Sheet,
                _ => ResultForm::Brief,
            },
            offers_rematch: model.racing.of(game).is_some(),
            space_plays_again_at: model
                .ended_by_mouse_at
                .filter(|_| !is_race)
                .map(|at| at + SPACE_DELAY_MILLIS),
        })
    }
}
