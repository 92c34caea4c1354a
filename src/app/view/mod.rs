//! What the page shows, as plain data. Components draw this, and never see the model.

mod ask;
mod board;
mod dialog;
mod game;
mod layers;
mod race;
mod result;
pub mod settings_form;

pub use ask::{AskView, Choice};
pub use board::BoardView;
pub use dialog::{DialogView, HistoryView, OpenDialog, SettingsView};
pub use game::{GameView, Mode};
pub use layers::{FileView, LessonView, ReviewView};
pub use race::{RaceChart, RaceView};
pub use result::{ResultForm, ResultView};

use super::board_fit::{BoardFit, Room};
use super::catalogue::Medium;
use super::displayed::Displayed;
use super::journal::{BestTimes, Dailies};
use super::language::Language;
use super::model::{LaterStatus, Model};
use super::review::PointerTrail;
use super::settings::Settings;
use super::statistics::{Figures, Measuring};
use super::storage::StorageFault;
use super::text::{Messages, Notice, Offer, explanation};
use crate::daily::Day;
use crate::deal::Board;
use crate::tutor::Pattern;

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub board: BoardView,
    /// How the board is drawn, once the screen's room is measured.
    pub fit: Option<BoardFit>,
    pub room: Room,
    /// Whether anything lies over the game for Back to close.
    pub is_covered: bool,
    pub game: GameView,
    pub mines_left: i32,
    /// The clock's time, or `None` while it is hidden.
    pub clock: Option<u32>,
    pub best_times: BestTimes,
    /// The board in the Last game slot.
    pub last_game: Option<Board>,
    /// The run of dailies, while one of them is on show.
    pub dailies: Option<Dailies>,
    pub is_daily_done: bool,
    pub result: Option<ResultView>,
    /// The figures of the finished game on show, in a replay too.
    pub statistics: Option<Figures>,
    pub race: Option<RaceView>,
    pub review: Option<ReviewView>,
    /// The recent path of the pointer in a replay, as the board is drawn.
    pub trail: Option<PointerTrail>,
    pub file: Option<FileView>,
    pub lesson: Option<LessonView>,
    /// The pattern that the explanation on show uses.
    pub pattern: Option<Pattern>,
    /// The place of its next step, if it has one to come.
    pub next_step: Option<usize>,
    pub notice: Notice,
    /// The live region's text.
    pub spoken: String,
    pub dialog: Option<OpenDialog>,
    pub settings: Settings,
    /// The language that the catalogue has.
    pub language: Language,
    pub storage: StorageView,
    pub later: LaterStatus,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StorageView {
    pub is_on: bool,
    /// Whether the result asks about saving.
    pub is_unanswered: bool,
    /// What is wrong, for as long as it is.
    pub fault: Option<StorageFault>,
    /// Whether a reload now would lose nothing and interrupt nothing.
    pub is_between_games: bool,
}

impl View {
    /// Only the later part of the page has this.
    pub fn whole(model: &Model, messages: &Messages) -> Self {
        let mut first = Self::first(model, messages);
        if let Some((result, loss)) = first.result.as_mut().zip(model.coach.judgement()) {
            result.verdict = explanation::word(&loss.explanation, Medium::Eye);
        }
        let trail = model.layers.review().and_then(|review| review.trail(model.environment.now));
        let is_turned = first.fit.is_some_and(|fit| fit.is_turned);
        Self {
            statistics: figures(model),
            trail: trail.map(|trail| if is_turned { trail.turned() } else { trail }),
            race: RaceView::of(model),
            review: ReviewView::of(model),
            file: FileView::of(model),
            lesson: LessonView::of(model),
            dialog: DialogView::of(model, first.fit)
                .map(|content| OpenDialog { content, line: messages.notice().dialog.clone() }),
            ..first
        }
    }

    /// What the page can show before its later part has come.
    pub fn first(model: &Model, messages: &Messages) -> Self {
        let (cells, storage) = (model.board().0, &model.storage);
        let fit = model.fit();
        let dailies = model.journal.dailies(model.environment.today);
        let session = model.play.session();
        let offers_reload =
            model.is_outdated && !model.layers.has_own_board() && (session.is_over() || !session.has_moves());
        // It gives way to Fit and to Tap to flag on a wide screen, so that the first screen keeps its few controls.
        let is_crowded = fit.is_some_and(|fit| fit.offers_fit)
            || model.room.is_some_and(|room| room.is_wide && room.has_touch_screen);
        let offers_guide = messages.welcomes() && session.is_blank() && !is_crowded;
        Self {
            board: BoardView::of(model),
            fit,
            room: model.room.unwrap_or_default(),
            is_covered: model.is_covered(),
            game: GameView::of(model, fit),
            mines_left: cells.mines_left(),
            clock: model.clock_millis(model.environment.now),
            best_times: model.journal.best_times().clone(),
            last_game: model.play.last_game().map(|game| game.board()),
            is_daily_done: dailies.is_today_done(),
            dailies: Day::of(model.displayed().board()).map(|_| dailies),
            result: ResultView::of(model),
            statistics: None,
            race: None,
            review: None,
            trail: None,
            file: None,
            lesson: None,
            pattern: model.pattern(),
            next_step: model.next_step(),
            notice: Notice {
                offer: offers_reload
                    .then_some(Offer::Reload)
                    .or(messages.notice().offer)
                    .or(offers_guide.then_some(Offer::GuidedGame)),
                ..messages.notice().clone()
            },
            spoken: messages.spoken().into(),
            dialog: None,
            later: model.later,
            settings: model.settings.clone(),
            language: model.translation.in_use(),
            storage: StorageView {
                is_on: storage.is_on(),
                is_unanswered: storage.is_unanswered(),
                fault: storage.fault(),
                is_between_games: model.is_between_games(),
            },
        }
    }
}

fn figures(model: &Model) -> Option<Figures> {
    let game = model.displayed();
    let measuring = match game {
        Displayed::Own(game, _) => model.statistics.measuring(game.id()),
        Displayed::File(file) => Measuring::Done(file.measures),
    };
    Some(Figures { setup: game.board().setup, summary: game.summary()?, measuring })
}
