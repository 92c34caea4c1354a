//! What components need to know of the model, as small values that are quick to compare.

use minesweeper::app::id::Id;
use minesweeper::app::jobs::Judgement;
use minesweeper::app::learn::{Prompt, Topic};
use minesweeper::app::model::Model;
use minesweeper::app::play::{Activity, GameSummary};
use minesweeper::app::review::{MarkedSteps, Speed};
use minesweeper::app::storage::StorageFault;
use minesweeper::deal::Board;
use minesweeper::game;
use minesweeper::grid::{Cell, Size};

/// The game on show.
#[derive(Clone, Copy, PartialEq)]
pub struct GameView {
    pub board: Board,
    pub first: Option<Cell>,
    /// These two are of the cells on show, which may be those of a replay's step or of a lesson.
    pub size: Size,
    pub state: game::State,
    pub stage: Stage,
    pub is_clock_running: bool,
    /// Whether the player is waiting for the solver.
    pub is_busy: bool,
}

/// Which controls the game calls for.
#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Playing,
    Paused,
    Over,
    Reviewing,
    Learning,
}

impl GameView {
    pub fn of(model: &Model) -> Self {
        let play = model.play();
        Self {
            board: play.on_show().board(),
            first: play.on_show().first(),
            size: play.cells_on_show().size(),
            state: play.cells_on_show().state(),
            stage: match play.activity() {
                Activity::Reviewing(_) => Stage::Reviewing,
                Activity::Learning { .. } => Stage::Learning,
                Activity::Paused => Stage::Paused,
                Activity::Playing if play.game().is_over() => Stage::Over,
                Activity::Playing | Activity::Dealing(_) => Stage::Playing,
            },
            is_clock_running: play.game().clock().is_running(),
            is_busy: model.jobs().awaited().is_some(),
        }
    }

    pub fn state_name(self) -> &'static str {
        match self.state {
            game::State::Ready => "ready",
            game::State::Playing => "playing",
            game::State::Won => "won",
            game::State::Lost => "lost",
        }
    }
}

/// The finished game on show.
#[derive(Clone, PartialEq)]
pub struct ResultView {
    pub id: Id,
    pub board: Board,
    pub opened: usize,
    pub summary: GameSummary,
    pub judgement: Option<Judgement>,
}

impl ResultView {
    pub fn of(model: &Model) -> Option<Self> {
        let game = model.play().on_show();
        Some(Self {
            summary: game.summary()?,
            id: game.id(),
            board: game.board(),
            opened: game.game().opened(),
            judgement: model.coach().judgement().cloned(),
        })
    }
}

#[derive(Clone, PartialEq)]
pub struct ReviewView {
    pub step: usize,
    pub steps: usize,
    pub speed: Speed,
    pub is_playing: bool,
    pub marked_steps: Option<MarkedSteps>,
    pub shows_odds: bool,
}

impl ReviewView {
    pub fn of(model: &Model) -> Option<Self> {
        model.play().review().map(|review| Self {
            step: review.step(),
            steps: review.steps(),
            speed: review.speed(),
            is_playing: review.due().is_some(),
            marked_steps: review.marked_steps(),
            shows_odds: model.coach().shows_odds(),
        })
    }
}

#[derive(Clone, PartialEq)]
pub struct LessonView {
    pub topic: Topic,
    pub prompt: Prompt,
    pub solved: usize,
    pub has_more: bool,
}

impl LessonView {
    pub fn of(model: &Model) -> Option<Self> {
        model.play().lesson().map(|lesson| Self {
            topic: lesson.topic(),
            prompt: lesson.prompt().clone(),
            solved: lesson.solved(),
            has_more: lesson.has_more(),
        })
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct StorageView {
    pub is_on: bool,
    pub is_loading: bool,
    pub fault: Option<StorageFault>,
}

impl StorageView {
    pub fn of(model: &Model) -> Self {
        let storage = model.storage();
        Self { is_on: storage.is_on(), is_loading: storage.is_loading(), fault: storage.fault() }
    }
}
