//! From a press on a cell to a move in the game.

use super::{Activity, Context, Play, PlayEvent};
use crate::app::gesture::{self, Gesture, Meaning, NoChange};
use crate::app::journal::Category;
use crate::app::output::{JobKind, Output};
use crate::app::session::Change;
use crate::app::settings::Switch;
use crate::deal;
use crate::game::{Face, Move, Refusal, State};
use crate::grid::Cell;
use crate::layout::Layout;
use crate::tutor::{Job, Loss};

impl Play {
    pub(in crate::app) fn press(
        &mut self,
        gesture: Gesture,
        cell: Cell,
        context: Context<'_>,
    ) -> Output<PlayEvent> {
        self.before_hold = None;
        let meaning = match self.activity {
            Activity::Waiting => return Output::event(PlayEvent::StillWaiting),
            Activity::Dealing(_) => return Output::event(PlayEvent::StillDealing),
            Activity::Paused | Activity::Covered => return Output::event(PlayEvent::StillPaused),
            Activity::Playing if self.session.is_over() => Err(NoChange::Rules(Refusal::Over)),
            Activity::Playing => gesture::meaning(gesture, cell, self.session.game(), context.settings),
        };
        self.before_hold =
            (gesture == Gesture::Hold && meaning.is_ok()).then(|| (self.session.checkpoint(), cell));
        let outcome = match meaning {
            Err(reason) => return Output::event(PlayEvent::Unchanged(reason)),
            Ok(Meaning::Move(action)) if self.session.needs_layout_for(action) => {
                return self.deal_round(cell, context);
            }
            Ok(Meaning::Move(Move::Flag(cell))) => self.flag(cell, context),
            Ok(Meaning::Move(action)) => self.make_move(action, context),
            Ok(Meaning::FlagAround(cells)) => self.flag_around(cell, cells, context),
        };
        Output::of([outcome, PlayEvent::RecordChanged])
    }

    pub(in crate::app) fn take_back_hold(&mut self) -> Output<PlayEvent> {
        let Some((before, cell)) = self.before_hold.take() else { return Output::default() };
        if !self.takes_moves() || !self.session.undo_flags(before) {
            return Output::default();
        }
        let (game, mines_left) = (self.session.game(), self.session.game().mines_left());
        let change = match game.face(cell) {
            Face::Flag => Change::Flagged { mines_left },
            _ if self.session.has_question(cell) => Change::Questioned { is_on: true },
            _ => Change::Unflagged { mines_left },
        };
        Output::of([PlayEvent::Moved(change), PlayEvent::RecordChanged])
    }

    fn deal_round(&mut self, first: Cell, context: Context<'_>) -> Output<PlayEvent> {
        let board = self.session.board();
        self.activity = Activity::Dealing(first);
        if board.is_quick_to_deal() {
            return self.take_deal(deal::layout(board, first).ok(), context);
        }
        Output::job(JobKind::Deal, Job::Deal { board, first }).and(Output::event(PlayEvent::Dealing))
    }

    pub(in crate::app) fn take_deal(
        &mut self,
        layout: Option<Layout>,
        context: Context<'_>,
    ) -> Output<PlayEvent> {
        let Activity::Dealing(first) = self.activity else { return Output::default() };
        self.stop_dealing();
        match layout {
            Some(layout) => self.open_first_cell(first, layout, context),
            None => Output::event(PlayEvent::NoBoard(self.session.board().setup)),
        }
    }

    fn open_first_cell(&mut self, first: Cell, layout: Layout, context: Context<'_>) -> Output<PlayEvent> {
        self.session.lay(first, layout);
        _ = self.mark_if_mines_known(context.journal, false);
        Output::of([self.make_move(Move::Open(first), context), PlayEvent::RecordChanged])
    }

    /// With question marks on, a flag goes on to one, and that on to nothing.
    fn flag(&mut self, cell: Cell, context: Context<'_>) -> PlayEvent {
        let is_on = match self.session.game().face(cell) {
            Face::Flag if context.settings.is_on(Switch::QuestionMarks) => true,
            Face::Hidden if self.session.has_question(cell) => false,
            _ => return self.make_move(Move::Flag(cell), context),
        };
        if is_on {
            self.session.press(Move::Flag(cell), context.environment);
        }
        self.session.set_question(cell, is_on);
        PlayEvent::Moved(Change::Questioned { is_on })
    }

    /// Each flag is recorded as a press of its own, so that a replay needs nothing new.
    fn flag_around(&mut self, centre: Cell, cells: Vec<Cell>, context: Context<'_>) -> PlayEvent {
        for &cell in &cells {
            self.session.set_question(cell, false);
            self.session.press(Move::Flag(cell), context.environment);
        }
        let mines_left = self.session.game().mines_left();
        PlayEvent::Moved(Change::FlaggedAround { centre, cells, mines_left })
    }

    fn make_move(&mut self, action: Move, context: Context<'_>) -> PlayEvent {
        let outcome = self.session.press(action, context.environment);
        let game = self.session.game();
        match Change::of(game, action.cell(), &outcome) {
            Err(refusal) => PlayEvent::Unchanged(NoChange::Rules(refusal)),
            Ok(_) if game.state() == State::Lost => PlayEvent::Lost(Loss::of(game, action.cell())),
            Ok(change) => self.win(context).unwrap_or(PlayEvent::Moved(change)),
        }
    }

    /// The event for this game's win, if it is won.
    pub(super) fn win(&self, context: Context<'_>) -> Option<PlayEvent> {
        let (board, summary) = (self.session.board(), self.session.summary().filter(|it| it.is_won)?);
        let category = Category::of(board, self.session.kind().grade);
        let credit = summary.credit(context.journal.best_times().get(category), context.knows_best_times);
        Some(PlayEvent::Won { category, millis: summary.millis, credit })
    }
}
