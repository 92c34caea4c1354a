//! The game on the board, the Last game slot, and what the board is doing.

mod boards;
mod cursor;
mod files;
mod flagging;
mod learning;
mod links;
mod plain_move;
mod press;
mod racing;
mod resuming;
mod reviewing;
mod session;
mod summary;

pub use boards::{Arrival, Cause};
pub use cursor::{Direction, Edge, Reading, Surroundings, Survey, Travel};
pub use links::Source;
pub use plain_move::{NoMove, PlainMove};
pub use press::{Change, Loss};
pub use session::{Origin, Session};
pub use summary::{Credit, GameSummary, Uncounted};

use super::cell_view::{CellView, Note};
use super::clock::Instant;
use super::command::Command;
use super::event::{Decline, Event};
use super::id::Id;
use super::jobs::JobKind;
use super::journal::Journal;
use super::learn::Lesson;
use super::review::{Control, Replayed, Review};
use super::settings::{Setting, Settings, Switch};
use super::share::ShareKind;
use super::turn::{Turn, World};
use crate::deal::{Board, Kind};
use crate::game::{Face, Game};
use crate::grid::{Cell, Level};
use crate::record::Mark;
use links::Wanted;

/// The other parts, which play reads and never changes.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub journal: &'a Journal,
    pub settings: &'a Settings,
}

#[derive(Debug)]
pub enum Activity {
    Playing,
    /// The solver is laying the mines round this cell.
    Dealing(Cell),
    Paused,
    Reviewing(Box<Review>),
    /// `covered` is what the board goes back to.
    Learning {
        lesson: Box<Lesson>,
        covered: Box<Activity>,
    },
}

#[derive(Debug)]
pub struct Play {
    tab: Id,
    game: Session,
    last_game: Option<Session>,
    activity: Activity,
    /// A board that will take this one's place once the solver has dealt it.
    awaited: Option<Wanted>,
}

impl Play {
    pub(super) fn new(world: World) -> Self {
        let board = Board { setup: Level::Beginner.setup(), kind: Kind::Ordinary, code: world.fresh_code };
        Self {
            tab: world.fresh_id,
            game: Session::unopened(world.fresh_id, board, Origin::Fresh),
            last_game: None,
            activity: Activity::Playing,
            awaited: None,
        }
    }

    /// The player's own game, which a replay may be covering.
    pub fn game(&self) -> &Session {
        &self.game
    }

    pub fn last_game(&self) -> Option<&Session> {
        self.last_game.as_ref()
    }

    /// The game and Last game.
    pub(super) fn held(&self) -> (&Session, Option<&Session>) {
        (&self.game, self.last_game())
    }

    pub fn activity(&self) -> &Activity {
        &self.activity
    }

    pub fn review(&self) -> Option<&Review> {
        match &self.activity {
            Activity::Reviewing(review) => Some(review),
            _ => None,
        }
    }

    /// The game that the page describes: one from History or a file while that is replayed.
    pub fn on_show(&self) -> &Session {
        self.review().and_then(Review::past_game).unwrap_or(&self.game)
    }

    /// The cells on show.
    pub fn cells_on_show(&self) -> &Game {
        match &self.activity {
            Activity::Reviewing(review) => review.game(),
            Activity::Learning { lesson, .. } => lesson.game(),
            _ => self.game.game(),
        }
    }

    pub fn cursor(&self) -> Cell {
        match &self.activity {
            Activity::Reviewing(review) => review.cursor(),
            Activity::Learning { lesson, .. } => lesson.cursor(),
            _ => self.game.cursor,
        }
    }

    pub fn is_paused(&self) -> bool {
        matches!(self.activity, Activity::Paused)
    }

    pub fn takes_moves(&self) -> bool {
        matches!(self.activity, Activity::Playing) && !self.game.is_over()
    }

    /// Whether a press on the board can do anything, in the game or in a lesson.
    pub fn takes_presses(&self) -> bool {
        self.takes_moves() || self.lesson().is_some_and(|lesson| !lesson.prompt().is_answered())
    }

    /// Whether a replay or a lesson has the board.
    pub fn is_covered(&self) -> bool {
        matches!(self.activity, Activity::Reviewing(_) | Activity::Learning { .. })
    }

    /// Whether the board is fresh and untouched, or a finished game that has just been brought back.
    pub(super) fn is_idle(&self) -> bool {
        let is_at_rest = self.game.is_blank() || self.game.is_over() && self.game.is_restored();
        is_at_rest && matches!(self.activity, Activity::Playing) && self.awaited.is_none()
    }

    /// The clock's time, or `None` while it is hidden.
    pub fn clock_millis(&self, settings: &Settings, now: Instant) -> Option<u32> {
        let is_shown = self.lesson().is_none() && (self.game.is_over() || !settings.is_on(Switch::HideClock));
        self.review().map(Review::millis).or_else(|| is_shown.then(|| self.game.clock().read(now)))
    }

    /// A pause shows nothing.
    pub(super) fn cells(&self, settings: &Settings) -> Vec<CellView> {
        let shown = |&face: &Face| CellView::plain(if self.is_paused() { Face::Hidden } else { face });
        let mut cells: Vec<CellView> = self.cells_on_show().faces().iter().map(shown).collect();
        if let Some(review) = self.review() {
            review.draw(&mut cells);
        } else if let Some(lesson) = self.lesson() {
            lesson.draw(&mut cells);
        } else if self.takes_moves() {
            for (cell, view) in self.game.game().size().cells().zip(&mut cells) {
                view.note = self.note(cell, view.face, settings);
            }
        }
        cells
    }

    fn note(&self, cell: Cell, face: Face, settings: &Settings) -> Option<Note> {
        match face {
            Face::Hidden => self.game.has_question(cell).then_some(Note::Question),
            Face::Open(1..) if settings.is_on(Switch::DimFinished) => (PlainMove::of(self.game.game(), cell)
                == Err(NoMove::NothingHidden))
            .then_some(Note::Finished),
            _ => None,
        }
    }

    pub(super) fn toggle_pause(&mut self, turn: &mut Turn) {
        match &mut self.activity {
            Activity::Reviewing(review) => review.control(Control::PlayOrPause, turn),
            Activity::Paused => {
                self.activity = Activity::Playing;
                self.game.start_clock(turn.world.now);
                turn.command(Command::FocusCursor);
                turn.emit(Event::Resumed);
            }
            Activity::Playing if self.game.clock().is_running() => {
                self.activity = Activity::Paused;
                self.game.stop_clock(turn.world.now);
                self.mark(Mark::Paused, turn);
                turn.emit(Event::Paused);
            }
            Activity::Playing | Activity::Dealing(_) | Activity::Learning { .. } => {
                turn.emit(Event::Declined(Decline::NothingToPause))
            }
        }
    }

    fn mark(&mut self, mark: Mark, turn: &mut Turn) {
        if self.game.mark(mark) {
            self.record_game(turn);
        }
    }

    fn record_game(&self, turn: &mut Turn) {
        turn.emit(Event::GameChanged(Box::new(self.game.to_record(self.tab))));
    }

    pub(super) fn tick(&mut self, turn: &mut Turn) {
        match &mut self.activity {
            Activity::Reviewing(review) => review.advance(turn),
            _ => self.game.tell_race_news(turn),
        }
    }

    pub(super) fn next_tick(&self, now: Instant) -> Option<Instant> {
        self.review().and_then(Review::due).or_else(|| self.game.next_tick(now))
    }

    pub(super) fn hear(&mut self, event: &Event, context: Context<'_>, turn: &mut Turn) {
        // A lesson that came late would take the board from a player who has gone on.
        if event.outdates_advice() || *event == Event::LessonListClosed {
            turn.cancel_job(JobKind::Lesson);
        }
        match event {
            Event::SettingChanged(Setting::Switch(Switch::NoGuessing, _)) => self.new_game(context, turn),
            Event::HintShown { explanation, .. } => {
                if self.game.has_best_time_at_stake() {
                    turn.emit(Event::BestTimeForfeited);
                }
                self.mark(Mark::Hinted, turn);
                self.set_cursor(explanation.focus);
                turn.command(Command::ShowCursor);
            }
            Event::Sending(ShareKind::Result) if self.on_show().id() == self.game.id() => {
                self.enter_own_result(context, turn)
            }
            Event::Renamed if self.game.race.is_some() => self.enter_own_result(context, turn),
            Event::JobFailed(JobKind::Deal) => self.stop_dealing(),
            Event::Replayed(Replayed::Step { .. }) => self.note_file_seen(context, turn),
            Event::JournalMerged => self.follow_journal(context, turn),
            Event::Imported(report) => self.take_imported(report.held, context, turn),
            _ => {}
        }
    }

    fn stop_dealing(&mut self) {
        if matches!(self.activity, Activity::Dealing(_)) {
            self.activity = Activity::Playing;
        }
    }
}
