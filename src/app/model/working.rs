//! Sending jobs to the worker, and taking its answers.

use super::Model;
use crate::app::errands::Errand;
use crate::app::intent::Effect;
use crate::app::job::{self, Answer, Job};
use crate::app::speech::notices;

impl Model {
    pub(super) fn send_job(&mut self, errand: Errand, job: Job) {
        let ticket = self.errands.issue(errand, self.world.now);
        self.effects.push(Effect::Work(job::request(ticket, &job)));
    }

    pub(super) fn cancel_work(&mut self) {
        if self.errands.abandon(|_| true) {
            self.effects.push(Effect::CancelWork);
        }
    }

    pub(super) fn take_reply(&mut self, reply: &[u8]) {
        let Some((ticket, answer)) = job::read_reply(reply) else { return self.work_failed() };
        let Some(errand) = self.errands.redeem(ticket) else { return };
        match (errand, answer) {
            (Errand::FirstCell(cell), Answer::Dealt(Some(layout))) => self.open_first_cell(cell, layout),
            (Errand::FirstCell(_), _) => self.offer_ordinary(self.board().setup),
            (Errand::Board(link, origin), Answer::Dealt(Some(layout))) => self.arrive(*link, &layout, origin),
            (Errand::Board(link, _), _) => self.offer_ordinary(link.board.setup),
            (Errand::Odds(step), Answer::Odds(odds)) => self.take_odds(step, odds),
            (_, Answer::Hint(hint)) => self.take_hint(hint),
            (_, Answer::Verdict(verdict)) => self.take_verdict(verdict),
            (_, Answer::Guesses(guesses)) => self.take_guesses(guesses),
            (_, Answer::Dealt(_) | Answer::Odds(_)) => {}
        }
    }

    /// The game stays as it is, and the next job tries the worker again.
    pub(super) fn work_failed(&mut self) {
        if self.errands.abandon(|errand| *errand == Errand::Verdict) {
            self.take_verdict("There is no verdict, as the solver failed to load.".into());
        }
        if self.errands.abandon(|_| true) {
            self.coach.shows_odds = false;
            self.announcer.notify(notices::SOLVER_FAILED);
        }
    }

    pub(super) fn tell_of_slow_work(&mut self) {
        if let Some(words) = self.errands.turned_slow(self.world.now) {
            self.announcer.notify(words);
        }
    }

    pub fn is_busy(&self) -> bool {
        self.errands.busy_words().is_some()
    }
}
