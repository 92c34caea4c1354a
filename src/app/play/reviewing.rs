//! Going into a replay and coming back.

use super::{Activity, Play, Session};
use crate::app::command::Command;
use crate::app::dialogs::Dialog;
use crate::app::event::Event;
use crate::app::jobs::{Finding, JobKind};
use crate::app::review::{Control, Review, Whose};
use crate::app::turn::Turn;
use crate::record::{Mark, Record};

impl Play {
    pub(in crate::app) fn review_own_game(&mut self, turn: &mut Turn) {
        if self.game.is_over() {
            self.start_review(Whose::Own, self.game.record().clone(), None, turn);
        } else {
            self.ask_to_watch_ghost(turn);
        }
    }

    pub(in crate::app) fn ask_to_watch_ghost(&mut self, turn: &mut Turn) {
        if self.game.is_over() {
            self.watch_ghost(turn);
        } else if self.game.ghost().is_some() {
            turn.emit(Event::Asked(Dialog::Spoiler));
        }
    }

    pub(in crate::app) fn watch_ghost(&mut self, turn: &mut Turn) {
        let Some(ghost) = self.game.ghost().map(|ghost| ghost.record().clone()) else { return };
        if !self.game.is_over() {
            self.game.was_shown_mines = true;
            self.game.mark(Mark::MinesKnown);
            self.record_game(turn);
        }
        self.start_review(Whose::Ghost, ghost, None, turn);
    }

    /// `past_game` is the game that `record` is of, where that is not the one on the board.
    pub(super) fn start_review(
        &mut self,
        whose: Whose,
        record: Record,
        past_game: Option<Session>,
        turn: &mut Turn,
    ) {
        let Some(layout) = past_game.as_ref().unwrap_or(&self.game).game().layout().cloned() else { return };
        self.uncover();
        let is_running = self.game.clock().is_running();
        let costs_best_time = is_running && self.game.has_best_time_at_stake();
        let holds_clock = is_running || self.is_paused() || self.review().is_some_and(Review::holds_clock);
        if is_running {
            self.game.stop_clock(turn.world.now);
            self.mark(Mark::Paused, turn);
        }
        self.awaited = None;
        turn.cancel_job(JobKind::Deal);
        let review = Review::start(whose, record, layout, past_game, holds_clock, turn);
        self.activity = Activity::Reviewing(Box::new(review));
        turn.events.extend(costs_best_time.then_some(Event::BestTimeForfeited));
        turn.command(Command::ShowBoard);
    }

    pub(in crate::app) fn control_review(&mut self, control: Control, turn: &mut Turn) {
        if let Activity::Reviewing(review) = &mut self.activity {
            review.control(control, turn);
        }
    }

    pub(in crate::app) fn take_findings(&mut self, findings: Vec<Finding>, turn: &mut Turn) {
        match &mut self.activity {
            Activity::Reviewing(review) => review.take_findings(findings, turn),
            // A replay under a lesson keeps them, and says nothing.
            Activity::Learning { covered, .. } => {
                if let Activity::Reviewing(review) = &mut **covered {
                    review.take_findings(findings, &mut Turn::new(turn.world));
                }
            }
            _ => {}
        }
    }

    pub(in crate::app) fn leave_review(&mut self, turn: &mut Turn) {
        self.leave_lesson(turn);
        let Some(review) = self.review() else { return };
        if review.holds_clock() {
            self.game.start_clock(turn.world.now);
        }
        self.activity = Activity::Playing;
        turn.cancel_job(JobKind::Findings);
        turn.command(Command::FocusCursor);
        turn.emit(Event::ReviewLeft);
    }
}
