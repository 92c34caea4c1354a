//! The game on the board, and Last game.

mod boards;
mod moves;

pub use boards::{Arrival, Cause, Restart};

use super::cell_view::{CellNote, CellView};
use super::clock::Instant;
use super::environment::Environment;
use super::gesture::NoChange;
use super::id::Id;
use super::journal::{Category, Journal};
use super::output::{FocusTarget, Output};
use super::plain_move::{NoMove, PlainMove};
use super::session::{Change, Checkpoint, Credit, Origin, Session};
use super::settings::{Settings, Switch};
use crate::deal::{Board, Kind};
use crate::game::Face;
use crate::grid::{Cell, Level, Setup};
use crate::record::Mark;
use crate::tutor::Loss;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlayIntent {
    NewGame,
    /// A fresh board of this level or custom size.
    Deal(Setup),
    /// A fresh board of this kind, whatever No guessing is set to.
    DealOnce(Setup, Kind),
    Clear,
    /// Takes back the press that lost.
    PlayOn,
    Sample,
    LastGame,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PlayEvent {
    /// A press changed cells, and the game goes on.
    Moved(Change),
    Won {
        category: Category,
        millis: u32,
        credit: Credit,
    },
    /// The solver has found that the win had no unproved press.
    WonByLogic,
    Lost(Loss),
    Unchanged(NoChange),
    /// The game's record has a new press or mark.
    RecordChanged,
    /// The first cell waits for the solver to lay the mines.
    Dealing,
    StillDealing,
    /// A press came before the page knew which board it has.
    StillWaiting,
    /// The player has gone Back in mid-game, and the page has stayed.
    BackWouldLeave,
    /// No board that needs no guess was found.
    NoBoard(Setup),

    Paused,
    StillPaused,
    NothingToPause,
    Resumed,
    BestTimeForfeited,

    BoardChanged(Arrival),
    /// The new game is a guided one, and the one before it may be in the Last game slot.
    Guided {
        has_kept_game: bool,
    },
    /// The game that was replaced is in the Last game slot.
    KeptAsLastGame,
    /// A played game left the Last game slot to make room.
    LastGameDropped,
    /// Another tab went on with the game that was on the board.
    TakenOver,
}

/// What play reads and never changes.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub journal: &'a Journal,
    /// Whether the journal has all that the device has kept.
    pub knows_best_times: bool,
    pub settings: &'a Settings,
    pub environment: Environment,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Activity {
    Playing,
    /// The board only holds the place of one that is on its way.
    Waiting,
    /// The solver is laying the mines round this cell.
    Dealing(Cell),
    Paused,
    /// The clock was running when something covered the game.
    Covered,
}

#[derive(Debug)]
pub struct Play {
    session: Session,
    last_game: Option<Session>,
    activity: Activity,
    /// It is added to the intent's random id, since one intent may begin two games.
    games_begun: u64,
    /// The game before the latest press, if that was a hold that changed it, and the hold's cell.
    before_hold: Option<(Checkpoint, Cell)>,
}

impl Play {
    pub(super) fn new(environment: Environment) -> Self {
        let (setup, code) = (Level::Beginner.setup(), environment.fresh_code);
        let board = Board { setup, kind: Kind::Ordinary, code };
        let session = Session::unopened(environment.fresh_id, board, Origin::Fresh.into());
        Self { session, last_game: None, activity: Activity::Playing, games_begun: 0, before_hold: None }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn last_game(&self) -> Option<&Session> {
        self.last_game.as_ref()
    }

    /// Whether this is the game or Last game.
    pub(super) fn holds(&self, game: Id) -> bool {
        self.game(game).is_some()
    }

    pub(super) fn game(&self, id: Id) -> Option<&Session> {
        [&self.session].into_iter().chain(self.last_game()).find(|game| game.id() == id)
    }

    /// The board takes no press until another takes its place.
    pub(super) fn wait(&mut self) {
        self.activity = Activity::Waiting;
    }

    pub fn is_waiting(&self) -> bool {
        self.activity == Activity::Waiting
    }

    pub fn is_paused(&self) -> bool {
        self.activity == Activity::Paused
    }

    pub fn takes_moves(&self) -> bool {
        self.activity == Activity::Playing && !self.session.is_over()
    }

    /// Whether the board is fresh and untouched, or a finished game that has just been brought back.
    pub(super) fn is_idle(&self) -> bool {
        let is_at_rest = self.session.is_blank() || self.session.is_over() && self.session.is_restored;
        is_at_rest && self.activity == Activity::Playing
    }

    /// What each cell shows. In a pause all are hidden.
    pub(super) fn cells(&self, settings: &Settings) -> Vec<CellView> {
        let (game, has_notes) = (self.session.game(), self.takes_moves());
        if self.is_paused() {
            return vec![CellView::plain(Face::Hidden); game.faces().len()];
        }
        let dims = settings.is_on(Switch::DimFinished);
        let note = |cell, face| match face {
            Face::Hidden => self.session.has_question(cell).then_some(CellNote::Question),
            Face::Open(1..) if dims => {
                (PlainMove::of(game, cell) == Err(NoMove::NothingHidden)).then_some(CellNote::Finished)
            }
            _ => None,
        };
        let view = |(cell, &face): (Cell, &Face)| CellView {
            note: has_notes.then(|| note(cell, face)).flatten(),
            ..CellView::plain(face)
        };
        game.size().cells().zip(game.faces()).map(view).collect()
    }

    pub(super) fn set_cursor(&mut self, cell: Cell) {
        self.session.cursor = cell;
    }

    /// From now on the board belongs in the address bar.
    pub(super) fn link(&mut self) {
        self.session.is_linked = true;
    }

    pub(super) fn toggle_pause(&mut self, now: Instant) -> Output<PlayEvent> {
        if self.is_paused() {
            self.resume(now);
            Output::event(PlayEvent::Resumed).focusing(FocusTarget::FocusCursor)
        } else if self.session.clock().is_running() {
            self.activity = Activity::Paused;
            self.session.stop_clock(now);
            self.mark(Mark::Paused).and(Output::event(PlayEvent::Paused))
        } else {
            Output::event(PlayEvent::NothingToPause)
        }
    }

    fn resume(&mut self, now: Instant) {
        self.activity = Activity::Playing;
        self.session.start_clock(now);
    }

    /// Stops a running clock while something else has the board. That counts as a pause.
    pub(super) fn cover(&mut self, now: Instant) -> Output<PlayEvent> {
        if matches!(self.activity, Activity::Dealing(_) | Activity::Waiting) {
            self.activity = Activity::Playing;
        }
        if !self.session.clock().is_running() {
            return Output::default();
        }
        self.activity = Activity::Covered;
        self.session.stop_clock(now);
        self.mark_at_a_cost(Mark::Paused)
    }

    /// A clock that `cover` stopped runs on, or else waits for Resume. Any other game is as it was.
    pub(super) fn uncover(&mut self, runs_on: bool, now: Instant) {
        match self.activity {
            Activity::Covered if runs_on => self.resume(now),
            Activity::Covered => self.activity = Activity::Paused,
            Activity::Playing | Activity::Waiting | Activity::Dealing(_) | Activity::Paused => {}
        }
    }

    pub(super) fn stop_dealing(&mut self) {
        if matches!(self.activity, Activity::Dealing(_)) {
            self.activity = Activity::Playing;
        }
    }

    pub(super) fn mark(&mut self, mark: Mark) -> Output<PlayEvent> {
        Output::of(self.session.mark(mark).then_some(PlayEvent::RecordChanged))
    }

    pub(super) fn count_slip(&mut self) -> Output<PlayEvent> {
        self.session.slips += 1;
        Output::event(PlayEvent::RecordChanged)
    }

    pub(super) fn mark_by_logic(&mut self, game: Id) -> Output<PlayEvent> {
        if let Some(last) = self.last_game.as_mut().filter(|last| last.id() == game) {
            last.mark_by_logic();
        }
        if self.session.id() != game {
            return Output::default();
        }
        self.session.mark_by_logic();
        Output::of([PlayEvent::RecordChanged, PlayEvent::WonByLogic])
    }

    /// As `mark`, and says so where that costs a best time.
    pub(super) fn mark_at_a_cost(&mut self, mark: Mark) -> Output<PlayEvent> {
        let cost = self.session.has_best_time_at_stake().then_some(PlayEvent::BestTimeForfeited);
        Output::of(cost).and(self.mark(mark))
    }

    /// The player sees this game's mines in a ghost's replay.
    pub(super) fn show_mines(&mut self) -> Output<PlayEvent> {
        if self.session.is_over() {
            return Output::default();
        }
        self.session.was_shown_mines = true;
        self.session.mark(Mark::MinesKnown);
        Output::event(PlayEvent::RecordChanged)
    }

    pub(super) fn mark_if_mines_known(
        &mut self,
        journal: &Journal,
        unmarked_only: bool,
    ) -> Output<PlayEvent> {
        if journal.knows_mines_of(&self.session, unmarked_only) {
            self.mark(Mark::MinesKnown)
        } else {
            Output::default()
        }
    }
}
