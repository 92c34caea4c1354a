//! What the page shows, as plain data. Components draw this, and never see the model.

mod ask;
mod board;
mod dialog;
mod game;
mod later;
mod layers;
mod race;
mod result;
pub mod settings_form;

pub use ask::{AskView, Choice};
pub use board::BoardView;
pub use dialog::{DialogView, HistoryView, OpenDialog, SettingsView};
pub use game::{GameView, Mode};
pub use later::{LaterView, StorageView};
pub use layers::{FileView, LessonView, ReviewView};
pub use race::{RaceChart, RaceView};
pub use result::{ResultForm, ResultView};

use super::board_fit::{BoardFit, Room};
use super::journal::BestTimes;
use super::language::Language;
use super::model::{LaterStatus, Model};
use super::settings::Settings;
use super::text::{Messages, Notice, Offer, opening};
use crate::app::layers::Dialog;
use crate::deal::Board;

/// All that the first part of the page draws.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub board: BoardView,
    /// How the board is drawn, once the screen's room is measured.
    pub fit: Option<BoardFit>,
    pub room: Room,
    /// Whether anything lies over the game for Back to close.
    pub is_covered: bool,
    /// Whether the page needs its extra history entry. `None` leaves the entry as it is.
    pub guards_back: Option<bool>,
    pub game: GameView,
    pub mines_left: i32,
    /// The clock's time, or `None` while it is hidden.
    pub clock: Option<u32>,
    pub best_times: BestTimes,
    /// The board in the Last game slot.
    pub last_game: Option<Board>,
    pub is_daily_done: bool,
    pub result: Option<ResultView>,
    pub notice: Notice,
    /// The live region's text.
    pub spoken: String,
    pub dialog: Option<Dialog>,
    pub settings: Settings,
    /// The language that the catalogue has.
    pub language: Language,
    pub is_fetching_language: bool,
    pub later_status: LaterStatus,
}

impl View {
    pub fn of(model: &Model, messages: &Messages) -> Self {
        let cells = model.board().0;
        let fit = model.fit();
        let (game, session) = (GameView::of(model, fit), model.play.session());
        let offers_reload =
            model.is_outdated && !model.layers.has_own_board() && (session.is_over() || !session.has_moves());
        // It gives way to Fit and to Tap to flag on a wide screen, so that the first screen keeps its few controls.
        let is_crowded = fit.is_some_and(|fit| fit.offers_fit)
            || model.room.is_some_and(|room| room.is_wide && room.has_touch_screen);
        let offers_guide =
            messages.welcomes() && session.is_blank() && !is_crowded && !model.play.is_waiting();
        Self {
            board: BoardView::of(model, game.mode),
            fit,
            room: model.room.unwrap_or_default(),
            is_covered: model.is_covered(),
            guards_back: model.guards_back(),
            game,
            mines_left: cells.mines_left(),
            clock: model.clock_millis(model.environment.now),
            best_times: model.journal.best_times().clone(),
            last_game: model.play.last_game().map(|game| game.board()),
            is_daily_done: model.journal.has_finished(model.environment.today),
            result: ResultView::of(model),
            notice: if model.is_starting() {
                let holdup = model.holdup();
                Notice {
                    board: opening::waiting(holdup),
                    offer: holdup.map(|_| Offer::RetryStart),
                    ..Notice::default()
                }
            } else {
                Notice {
                    offer: offers_reload
                        .then_some(Offer::Reload)
                        .or(messages.notice().offer)
                        .or(offers_guide.then_some(Offer::Basics)),
                    ..messages.notice().clone()
                }
            },
            spoken: messages.spoken().into(),
            dialog: model.layers.dialog(),
            later_status: model.later,
            settings: model.settings.clone(),
            language: model.translation.in_use(),
            is_fetching_language: model.translation.is_fetching(),
        }
    }
}
