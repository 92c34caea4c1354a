//! The stack of what covers the game: the result's sheet, a replay, a lesson and dialogs, the help among them.
//!
//! Only this module changes the stack. A replay and a lesson have cells of their own, and never change the game.

mod dialog;
mod lessons;
mod replays;

pub use dialog::{Dialog, Tab};
pub use lessons::LessonIntent;
pub use replays::ReviewIntent;

use super::cell_view::CellView;
use super::course::Topic;
use super::environment::Environment;
use super::journal::{Category, Journal};
use super::lesson::{Lesson, LessonEvent};
use super::output::{FocusTarget, JobKind, Output};
use super::review::{Review, ReviewEvent};
use super::settings::Settings;
use crate::game::Game;
use crate::grid::Cell;
use crate::tutor::{Explanation, Pattern};

#[derive(Debug)]
pub enum Layer {
    /// The whole result. It is a sheet on a narrow screen, and covers nothing on a wide one.
    Result,
    Review(Box<Review>),
    Lesson(Box<Lesson>),
    Dialog(Dialog),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LayerIntent {
    Open(Dialog),
    ShowResult,
    HideResult,
    /// Closes the dialog on top, if there is one.
    CloseDialog,
    /// Closes this dialog, if it is on top.
    Close(Dialog),
    CloseAllDialogs,
    /// What Back and Escape do.
    CloseTop,
    /// Another game has come onto the board, so all that covered the old one goes without a word.
    Clear {
        keeps_dialogs: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum LayerEvent {
    Review(ReviewEvent),
    Lesson(LessonEvent),
}

/// What a lesson reads and never changes.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub journal: &'a Journal,
    pub settings: &'a Settings,
    pub environment: Environment,
}

#[derive(Debug, Default)]
pub struct Layers {
    /// The last is on top.
    stack: Vec<Layer>,
    /// The lesson for which the worker was last asked to find positions.
    awaited_lesson: Option<Topic>,
}

impl Layers {
    pub(super) fn update(&mut self, intent: LayerIntent) -> Output<LayerEvent> {
        match intent {
            LayerIntent::Open(dialog) => {
                if !dialog.is_confirmation() || self.dialog() == Some(dialog) {
                    self.stack.pop_if(|top| matches!(top, Layer::Dialog(_)));
                }
                self.stack.push(Layer::Dialog(dialog));
            }
            LayerIntent::ShowResult if !self.shows_result() && !self.has_own_board() => {
                self.stack.insert(0, Layer::Result)
            }
            LayerIntent::HideResult => self.stack.retain(|layer| !matches!(layer, Layer::Result)),
            LayerIntent::CloseDialog if self.dialog().is_some() => return self.pop(),
            LayerIntent::Close(dialog) if self.dialog() == Some(dialog) => return self.pop(),
            LayerIntent::CloseAllDialogs => self.stack.retain(|layer| !matches!(layer, Layer::Dialog(_))),
            LayerIntent::CloseTop => return self.pop(),
            LayerIntent::Clear { keeps_dialogs } => {
                self.split_off_review();
                self.stack.retain(|layer| keeps_dialogs && matches!(layer, Layer::Dialog(_)));
                return Output::default().cancelling(JobKind::Findings);
            }
            LayerIntent::ShowResult | LayerIntent::CloseDialog | LayerIntent::Close(_) => {}
        }
        Output::default()
    }

    fn pop(&mut self) -> Output<LayerEvent> {
        match self.stack.pop() {
            Some(Layer::Dialog(Dialog::Ask)) => Output::default().focusing(FocusTarget::FocusCursor),
            // A lesson that came late would take the board from a player who has gone on.
            Some(Layer::Dialog(dialog)) if dialog.offers_lessons() => {
                Output::default().cancelling(JobKind::Lesson)
            }
            Some(Layer::Lesson(_)) => {
                Output::event(LayerEvent::Lesson(LessonEvent::Left { is_in_review: self.has_own_board() }))
            }
            Some(Layer::Review(_)) => {
                Output::event(LayerEvent::Review(ReviewEvent::Left)).cancelling(JobKind::Findings)
            }
            Some(Layer::Dialog(_) | Layer::Result) | None => Output::default(),
        }
    }

    pub fn top(&self) -> Option<&Layer> {
        self.stack.last()
    }

    pub fn dialog(&self) -> Option<Dialog> {
        if let Layer::Dialog(dialog) = self.top()? { Some(*dialog) } else { None }
    }

    /// The level that History has open.
    pub fn history(&self) -> Option<Category> {
        if let Dialog::History(category) = self.dialog()? { Some(category) } else { None }
    }

    pub fn shows_result(&self) -> bool {
        matches!(self.stack.first(), Some(Layer::Result))
    }

    /// Whether a replay or a lesson shows its cells in place of the game's.
    pub fn has_own_board(&self) -> bool {
        self.with_board().is_some()
    }

    fn with_board(&self) -> Option<&Layer> {
        self.stack.iter().rfind(|layer| matches!(layer, Layer::Review(_) | Layer::Lesson(_)))
    }

    fn with_board_mut(&mut self) -> Option<&mut Layer> {
        self.stack.iter_mut().rfind(|layer| matches!(layer, Layer::Review(_) | Layer::Lesson(_)))
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        if let Layer::Lesson(lesson) = self.with_board()? { Some(lesson) } else { None }
    }

    /// The replay, unless a lesson is over it.
    pub fn review(&self) -> Option<&Review> {
        if let Layer::Review(review) = self.with_board()? { Some(review) } else { None }
    }

    /// The cells on top, with their cursor.
    pub(super) fn board(&self) -> Option<(&Game, Cell)> {
        let of_lesson = self.lesson().map(|lesson| (lesson.game(), lesson.cursor()));
        of_lesson.or_else(|| self.review().map(|review| (review.game(), review.cursor())))
    }

    pub(super) fn set_cursor(&mut self, cell: Cell) {
        match self.with_board_mut() {
            Some(Layer::Lesson(lesson)) => lesson.set_cursor(cell),
            Some(Layer::Review(review)) => review.set_cursor(cell),
            _ => {}
        }
    }

    pub(super) fn cells(&self) -> Option<Vec<CellView>> {
        let mut cells: Vec<CellView> = self.board()?.0.faces().iter().copied().map(CellView::plain).collect();
        if let Some(lesson) = self.lesson() {
            lesson.draw(&mut cells);
        }
        if let Some(review) = self.review() {
            review.draw(&mut cells);
        }
        Some(cells)
    }

    /// The pattern that the explanation on top uses.
    pub(super) fn pattern(&self) -> Option<Pattern> {
        self.lesson().map_or_else(|| self.review()?.judgement()?.explanation.pattern, Lesson::pattern)
    }

    /// The explanation whose marks are on top.
    pub(super) fn explanation(&self) -> Option<&Explanation> {
        self.lesson().map_or_else(|| Some(&self.review()?.judgement()?.explanation), |it| it.prompt().marks())
    }
}
