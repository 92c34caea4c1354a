//! The game on show, and the controls that it calls for.

use crate::app::board_fit::BoardFit;
use crate::app::clock::Stopwatch;
use crate::app::journal::Category;
use crate::app::model::Model;
use crate::app::settings::Switch;
use crate::daily::Day;
use crate::deal::{Board, Kind};
use crate::game::State;
use crate::link;

#[derive(Clone, Debug, PartialEq)]
pub struct GameView {
    pub board: Board,
    pub category: Category,
    /// The board part of its link.
    pub code: String,
    pub has_mines: bool,
    /// Whether the player has made a move, and the game goes on.
    pub is_under_way: bool,
    /// Whether it is the Daily of a day before today.
    pub is_earlier_daily: bool,
    /// Whether No guessing is on, and this board is not of that kind.
    pub may_need_guess: bool,
    /// Of the cells on show, which may be those of a replay's step or of a lesson.
    pub state: State,
    pub mode: Mode,
    pub running_clock: Option<Stopwatch>,
    /// Whether the player is waiting for the solver, or for what was kept.
    pub is_busy: bool,
    pub tap_to_flag: bool,
    /// Whether Fit is on, where the board would scroll without it.
    pub fit: Option<bool>,
}

/// What the board is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    /// It holds the place of a board that is on its way.
    Waiting,
    Playing,
    Paused,
    Over,
    Reviewing,
    Learning,
}

impl GameView {
    pub(super) fn of(model: &Model, fit: Option<BoardFit>) -> Self {
        let (displayed, session) = (model.displayed(), model.play.session());
        Self {
            board: displayed.board(),
            category: displayed.category(),
            code: if model.play.is_waiting() { String::new() } else { link::to_plain(&displayed.link()) },
            is_under_way: session.has_moves() && !session.is_over(),
            is_earlier_daily: Day::of(displayed.board()).is_some_and(|day| day.0 < model.environment.today.0),
            has_mines: displayed.opening().is_some(),
            may_need_guess: model.settings.kind() == Kind::NoGuess
                && session.board().kind != Kind::NoGuess
                && session.kind().grade.is_none()
                && !session.is_over()
                && !model.layers.has_own_board(),
            state: model.board().0.state(),
            mode: match (model.layers.lesson(), model.layers.review()) {
                (Some(_), _) => Mode::Learning,
                (None, Some(_)) => Mode::Reviewing,
                (None, None) if model.play.is_waiting() => Mode::Waiting,
                (None, None) if model.is_paused() => Mode::Paused,
                (None, None) if session.is_over() => Mode::Over,
                (None, None) => Mode::Playing,
            },
            running_clock: Some(session.clock()).filter(|clock| clock.is_running()),
            is_busy: model.jobs.awaited().is_some() || model.is_starting(),
            tap_to_flag: model.settings.is_on(Switch::TapToFlag),
            fit: fit.filter(|fit| fit.offers_fit).map(|_| model.settings.is_on(Switch::Fit)),
        }
    }

    pub fn state_name(&self) -> &'static str {
        match self.state {
            State::Ready => "ready",
            State::Playing => "playing",
            State::Won => "won",
            State::Lost => "lost",
        }
    }
}
