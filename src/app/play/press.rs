//! From a gesture on a cell to a move, and from the move to what it did.

use super::{Activity, Context, Play};
use crate::app::dialogs::Dialog;
use crate::app::event::{Decline, Event};
use crate::app::intent::Gesture;
use crate::app::jobs::Job;
use crate::app::journal::Category;
use crate::app::settings::{Settings, Switch};
use crate::app::turn::Turn;
use crate::deal::{self, Kind};
use crate::game::{Face, Game, Move, Outcome, Refusal, State};
use crate::grid::Cell;
use crate::layout::Layout;

/// A chord that opens more cells than this is summed up, not spelled out.
const NAMED_CELLS: usize = 3;

/// What a press did to the cells.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// One cell opened, and shows this number.
    OpenedOne(u8),
    /// A chord opened these few neighbours.
    OpenedAround {
        centre: Cell,
        cells: Vec<(Cell, Face)>,
    },
    OpenedMany {
        count: usize,
        to_go: usize,
    },
    Flagged {
        mines_left: i32,
    },
    /// A number flagged these neighbours.
    FlaggedAround {
        centre: Cell,
        cells: Vec<Cell>,
        mines_left: i32,
    },
    Unflagged {
        mines_left: i32,
    },
    Questioned {
        is_on: bool,
    },
}

impl Change {
    /// `game` is as the press on `cell` left it.
    pub(in crate::app) fn of(game: &Game, cell: Cell, outcome: &Outcome) -> Result<Self, Refusal> {
        let are_few_neighbours =
            |cells: &[Cell]| cells.len() <= NAMED_CELLS && cells.iter().all(|near| near.distance(cell) == 1);
        Ok(match (outcome, game.face(cell)) {
            (Outcome::Opened(cells), Face::Open(number)) if cells.len() == 1 => Self::OpenedOne(number),
            (Outcome::Chorded(cells), _) if are_few_neighbours(cells) => Self::OpenedAround {
                centre: cell,
                cells: cells.iter().map(|&near| (near, game.face(near))).collect(),
            },
            (Outcome::Opened(cells) | Outcome::Chorded(cells), _) => {
                Self::OpenedMany { count: cells.len(), to_go: game.to_go() }
            }
            (Outcome::Flagged, _) => Self::Flagged { mines_left: game.mines_left() },
            (Outcome::Unflagged, _) => Self::Unflagged { mines_left: game.mines_left() },
            (Outcome::Refused(refusal), _) => return Err(*refusal),
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Loss {
    /// The mines that the last press opened.
    pub mines: Vec<Cell>,
    /// The wrong flags that a chord trusted.
    pub wrong_flags: Vec<Cell>,
}

impl Loss {
    /// `game` was lost by a press on `pressed`.
    pub(in crate::app) fn of(game: &Game, pressed: Cell) -> Self {
        if game.face(pressed) == Face::Exploded {
            return Self { mines: vec![pressed], wrong_flags: Vec::new() };
        }
        Self {
            mines: game.around(pressed, Face::Exploded),
            wrong_flags: game.around(pressed, Face::WrongFlag),
        }
    }
}

/// The move that a gesture means. Where there is none, the player may be told or asked something.
pub(super) fn interpret(
    gesture: Gesture,
    cell: Cell,
    is_open: bool,
    settings: &Settings,
    turn: &mut Turn,
) -> Option<Move> {
    match (gesture, settings.taps_flag(), is_open) {
        (Gesture::Tap | Gesture::Hold, ..) if settings.is_on(Switch::AskBeforeOpening) => {
            turn.emit(Event::Asked(Dialog::Ask))
        }
        (Gesture::Tap, true, true) => turn.emit(Event::Declined(Decline::HoldToChord)),
        (Gesture::Hold, false, true) => turn.emit(Event::Declined(Decline::TapToChord)),
        (Gesture::Chord, _, false) => {}
        (Gesture::Flag | Gesture::FlagKey, ..)
        | (Gesture::Tap, true, false)
        | (Gesture::Hold, false, false) => {
            return Some(Move::Flag(cell));
        }
        (Gesture::Open | Gesture::Chord, ..) | (Gesture::Tap, false, _) | (Gesture::Hold, true, _) => {
            return Some(Move::Open(cell));
        }
    }
    None
}

impl Play {
    pub(in crate::app) fn press(
        &mut self,
        gesture: Gesture,
        cell: Cell,
        context: Context<'_>,
        turn: &mut Turn,
    ) {
        if !self.cells_on_show().size().contains(cell) {
            return;
        }
        self.set_cursor(cell);
        let action = match self.activity {
            Activity::Dealing(_) => return turn.emit(Event::Declined(Decline::StillDealing)),
            Activity::Paused => return turn.emit(Event::Declined(Decline::Paused)),
            Activity::Reviewing(_) => return turn.emit(Event::Declined(Decline::Reviewing)),
            Activity::Learning { .. } => return self.press_in_lesson(gesture, cell, context, turn),
            Activity::Playing if self.game.is_over() => return turn.emit(Event::Refused(Refusal::Over)),
            Activity::Playing if self.flags_around(gesture, cell, context.settings) => {
                return self.flag_around(cell, context, turn);
            }
            Activity::Playing => {
                interpret(gesture, cell, self.game.game().face(cell).is_open(), context.settings, turn)
            }
        };
        if action == Some(Move::Flag(cell)) && self.step_question(cell, context, turn) {
            return;
        }
        let board = self.game.board();
        match (action, board.kind) {
            (None, _) => {}
            (Some(action), _) if !self.game.needs_layout_for(action) => self.make_move(action, context, turn),
            (Some(_), Kind::Ordinary) => {
                self.open_first_cell(cell, deal::ordinary(board.setup, board.code, cell), context, turn);
            }
            (Some(_), Kind::NoGuess | Kind::Given) => {
                (self.activity, self.awaited) = (Activity::Dealing(cell), None);
                turn.start_job(Job::Deal { board, first: cell });
            }
        }
    }

    pub(super) fn open_first_cell(
        &mut self,
        cell: Cell,
        layout: Layout,
        context: Context<'_>,
        turn: &mut Turn,
    ) {
        self.game.lay(cell, layout);
        self.mark_if_mines_known(context);
        self.make_move(Move::Open(cell), context, turn);
    }

    fn make_move(&mut self, action: Move, context: Context<'_>, turn: &mut Turn) {
        let outcome = self.game.press(action, turn.world);
        let game = self.game.game();
        match (Change::of(game, action.cell(), &outcome), game.state()) {
            (Err(refusal), _) => turn.emit(Event::Refused(refusal)),
            (Ok(change), State::Ready | State::Playing) => turn.emit(Event::Moved(change)),
            (Ok(_), State::Lost) => turn.emit(Event::Lost(Loss::of(game, action.cell()))),
            (Ok(_), State::Won) => self.tell_of_win(context, turn),
        }
        self.follow_move(context, turn);
    }

    pub(super) fn follow_move(&mut self, context: Context<'_>, turn: &mut Turn) {
        if self.game.is_over() && self.game.race.is_some() {
            self.enter_own_result(context, turn);
            self.tell_standing(context, turn);
        }
        self.game.tell_race_news(turn);
        self.record_game(turn);
    }

    pub(super) fn tell_of_win(&self, context: Context<'_>, turn: &mut Turn) {
        let (board, Some(summary)) = (self.game.board(), self.game.summary()) else { return };
        let credit = summary.credit(context.journal.best_times().get(Category::of(board)));
        turn.emit(Event::Won { board, millis: summary.millis, credit });
    }
}
