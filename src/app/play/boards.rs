//! Whatever replaces the board, and the Last game slot that catches the old one.

use super::{Activity, Context, Origin, Play, Session};
use crate::app::command::Command;
use crate::app::daily::Day;
use crate::app::event::Event;
use crate::app::jobs::JobKind;
use crate::app::journal::Status;
use crate::app::race::Race;
use crate::app::turn::Turn;
use crate::deal::{self, Board, Code, Kind};
use crate::game::State;
use crate::grid::{Cell, Level, Setup};
use crate::record::Mark;

/// A Beginner board that logic can finish from this cell.
const SAMPLE: (Code, Cell) = (Code::new(2), Cell::new(4, 4));

/// What put a game on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    New(Origin),
    LastGame,
    /// The page opened on it.
    Reloaded,
    /// History brought it back.
    Resumed,
    Imported,
    /// It is the lost game that was there, without its last press.
    PlayedOn,
    /// It stands in for a board that the player did not ask to leave, or has yet to get.
    StandIn,
}

/// A game as it came onto the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrival {
    pub cause: Cause,
    pub board: Board,
    pub first: Option<Cell>,
    pub state: State,
    pub opened: usize,
    pub millis: u32,
}

impl Play {
    pub(in crate::app) fn new_game(&mut self, context: Context<'_>, turn: &mut Turn) {
        self.deal(self.on_show().board().setup, context.settings.kind(), context, turn);
    }

    pub(in crate::app) fn deal(&mut self, setup: Setup, kind: Kind, context: Context<'_>, turn: &mut Turn) {
        self.replace(fresh(setup, kind, turn), Cause::New(Origin::Fresh), context, turn);
    }

    pub(in crate::app) fn deal_once(
        &mut self,
        setup: Setup,
        kind: Kind,
        context: Context<'_>,
        turn: &mut Turn,
    ) {
        self.deal(setup, kind, context, turn);
        turn.command(Command::FocusCursor);
    }

    pub(in crate::app) fn clear(&mut self, context: Context<'_>, turn: &mut Turn) {
        let (old, id) = (self.on_show(), turn.fresh_id());
        let mut game = match old.first().zip(old.game().layout()) {
            Some((first, layout)) => Session::opened(id, old.board(), first, layout, Origin::Cleared),
            None => Session::unopened(id, old.board(), old.origin()),
        };
        (game.race, game.is_linked) = (old.race().map(Race::again), old.is_linked);
        self.replace(game, Cause::New(Origin::Cleared), context, turn);
    }

    /// The lost game stays in the journal and in its race, and Last game stays as it is.
    pub(in crate::app) fn play_on(&mut self, context: Context<'_>, turn: &mut Turn) {
        if self.is_covered() || self.game.game().state() != State::Lost {
            return;
        }
        self.enter_own_result(context, turn);
        let game = self.game.played_on(turn.fresh_id());
        self.switch_to(game, Cause::PlayedOn, context, turn);
        turn.command(Command::FocusCursor);
    }

    pub(in crate::app) fn sample(&mut self, context: Context<'_>, turn: &mut Turn) {
        let (setup, (code, first)) = (Level::Beginner.setup(), SAMPLE);
        let (board, layout) =
            (Board { setup, kind: Kind::Ordinary, code }, deal::ordinary(setup, code, first));
        let game = Session::opened(turn.fresh_id(), board, first, &layout, Origin::Sample);
        self.replace(game, Cause::New(Origin::Sample), context, turn);
    }

    pub(in crate::app) fn swap_last_game(&mut self, context: Context<'_>, turn: &mut Turn) {
        if let Some(game) = self.last_game.take() {
            self.last_game = Some(self.switch_to(game, Cause::LastGame, context, turn));
        }
    }

    /// Puts `game` on the board, and the old one in the Last game slot if it was played.
    pub(super) fn replace(&mut self, game: Session, cause: Cause, context: Context<'_>, turn: &mut Turn) {
        let old = self.switch_to(game, cause, context, turn);
        if matches!(cause, Cause::New(_)) && self.game.is_over() {
            self.tell_of_win(context, turn);
        }
        if old.is_touched() && self.last_game.replace(old).is_some_and(|dropped| dropped.is_touched()) {
            turn.emit(Event::LastGameDropped);
        }
    }

    /// Puts `game` on the board, and gives the old one with its clock stopped.
    pub(super) fn switch_to(
        &mut self,
        game: Session,
        cause: Cause,
        context: Context<'_>,
        turn: &mut Turn,
    ) -> Session {
        let mut old = std::mem::replace(&mut self.game, game);
        old.stop_clock(turn.world.now);
        if cause != Cause::StandIn {
            self.abandon(&old, turn);
        }
        (self.activity, self.awaited) = (Activity::Playing, None);
        turn.cancel_job(JobKind::Deal);
        turn.cancel_job(JobKind::Findings);

        self.mark_if_mines_known(context);
        if !matches!(cause, Cause::New(_) | Cause::PlayedOn) {
            self.game.mark_brought_back();
        }
        if self.game.needs_holder(context.journal) {
            self.record_game(turn);
        }
        if self.game.first().is_none() && old.game().size() == self.game.game().size() {
            // Focus may be on the grid, and must not part from the cursor.
            self.game.cursor = old.cursor;
        }
        // As the page opens, its address may hold a link that is yet to be opened.
        if !matches!(cause, Cause::Reloaded | Cause::StandIn) {
            turn.command(Command::SetAddress(self.game.address()));
        }
        turn.command(Command::ShowBoard);
        turn.emit(Event::BoardChanged(Arrival {
            cause,
            board: self.game.board(),
            first: self.game.first(),
            state: self.game.game().state(),
            opened: self.game.game().opened(),
            millis: self.game.clock().read(turn.world.now),
        }));
        // A link's own results are told once they have joined.
        if !matches!(cause, Cause::New(Origin::Shared | Origin::Daily) | Cause::Resumed | Cause::PlayedOn) {
            self.tell_standing(context, turn);
        }
        old
    }

    fn abandon(&self, game: &Session, turn: &mut Turn) {
        let mut record = game.to_record(self.tab);
        if record.status == Status::UnderWay {
            record.status = Status::Abandoned;
            turn.emit(Event::GameChanged(Box::new(record)));
        }
    }

    /// Says whether the mark is new.
    pub(super) fn mark_if_mines_known(&mut self, context: Context<'_>) -> bool {
        context.journal.knows_mines_of(&self.game) && self.game.mark(Mark::MinesKnown)
    }
}

pub(super) fn fresh(setup: Setup, kind: Kind, turn: &mut Turn) -> Session {
    let mut board = Board { setup, kind, code: turn.world.fresh_code };
    // One random code in a million would pass for a day's.
    if Day::of(board).is_some() {
        board.code = Code::new(!board.code.bits());
    }
    Session::unopened(turn.fresh_id(), board, Origin::Fresh)
}
