//! Hints, the odds, and the verdict on a loss.

use super::{Mode, Model};
use crate::app::announcer::append;
use crate::app::coach::Coach;
use crate::app::errands::Errand;
use crate::app::intent::{Asker, Effect};
use crate::app::job::{Hint, Job, Odds};
use crate::app::review::Review;
use crate::app::scores;
use crate::app::speech::notices;
use crate::game::{Face, State};
use crate::grid::Cell;
use crate::record::Mark;

impl Model {
    pub(super) fn hint(&mut self, asker: Asker) {
        if !self.takes_moves() {
            return self.announcer.notify("A hint needs a game in play.");
        }
        let session = &mut self.session;
        // Readers use H for headings, so one stray H must not cost a best time.
        let is_at_stake = asker == Asker::Key && scores::uncounted(session).is_none();
        if is_at_stake && !std::mem::replace(&mut session.was_warned_of_hints, true) {
            return self.announcer.notify(notices::HINT_WARNING);
        }
        if asker == Asker::Offer {
            self.effects.push(Effect::FocusCursor);
        }
        if self.coach.step().is_some() {
            self.coach.go_on();
            self.show_hint();
        } else if !self.errands.any(|errand| *errand == Errand::Hint) {
            let near = session.record.presses.last().map_or(session.cursor, |press| press.action.cell());
            let job = Job::Hint { position: session.game.position(), flags: self.showing(Face::Flag), near };
            self.send_job(Errand::Hint, job);
        }
    }

    fn showing(&self, face: Face) -> Vec<Cell> {
        let game = &self.session.game;
        game.size().cells().filter(|&cell| game.face(cell) == face).collect()
    }

    pub(super) fn take_hint(&mut self, hint: Hint) {
        let could_set_best = scores::uncounted(&self.session).is_none();
        self.session.mark(Mark::Hinted);
        self.coach.begin(hint);
        self.show_hint();
        if could_set_best {
            self.announcer.notify("This game now sets no best time.");
        }
    }

    fn show_hint(&mut self) {
        let Some(step) = self.coach.step() else { return };
        self.session.cursor = step.focus;
        self.effects.push(Effect::ShowCursor);
        self.announcer.notify(&step.text);
        self.offer = None;
        if self.coach.has_more() {
            self.announcer.say("Ask again for the move.");
        } else if self.coach.offers_odds() {
            self.announcer.say("O shows every cell's probability.");
        }
    }

    /// Whatever the solver said of the cells on show no longer holds.
    pub(super) fn dismiss_coach(&mut self) {
        self.coach = Coach::default();
        self.offer = None;
        self.errands.abandon(|errand| matches!(errand, Errand::Hint | Errand::Odds(_) | Errand::Guesses));
    }

    pub(super) fn replay_step(&self) -> usize {
        self.review().map_or(0, Review::step)
    }

    pub(super) fn toggle_odds(&mut self) {
        if self.review().is_none() && !self.coach.offers_odds() {
            return self
                .announcer
                .notify("Probabilities come with a hint that names a guess, and in Review.");
        }
        self.coach.odds = None;
        self.coach.shows_odds ^= true;
        if !self.coach.shows_odds {
            self.announcer.notify("Probabilities hidden.");
        }
    }

    pub(super) fn take_odds(&mut self, step: usize, odds: Odds) {
        let is_exact = odds.exact;
        let was_exact = self.coach.odds.replace((step, odds)).map(|(_, before)| before.exact);
        if self.coach.shows_odds && was_exact != Some(is_exact) {
            self.announcer.notify(if is_exact { notices::EXACT_ODDS } else { notices::ESTIMATED_ODDS });
        }
    }

    /// Asks for whatever the page should show and lacks. One job of a kind is out at a time.
    pub(super) fn ask_solver(&mut self) {
        let step = self.replay_step();
        let lacks_odds = self.coach.shows_odds && self.coach.odds_at(step).is_none();
        if lacks_odds && !self.errands.any(|errand| matches!(errand, Errand::Odds(_))) {
            self.send_job(Errand::Odds(step), Job::Odds { position: self.game().position() });
        }
        let session = &self.session;
        let lacks_verdict = session.game.state() == State::Lost && session.loss_verdict.is_none();
        if lacks_verdict && !self.errands.any(|errand| *errand == Errand::Verdict) {
            let before = session.record.game_after(session.record.presses.len() - 1, session.game.layout());
            let job = Job::Verdict { position: before.position(), mines: self.showing(Face::Exploded) };
            self.send_job(Errand::Verdict, job);
        }
    }

    pub(super) fn take_verdict(&mut self, verdict: String) {
        if matches!(self.mode, Mode::Playing) {
            self.announcer.tell(&verdict);
        }
        if self.announcer.notice.starts_with("You lost") {
            append(&mut self.announcer.notice, &verdict);
        }
        self.session.loss_verdict = Some(verdict);
    }

    /// The verdict on a loss, once the notice has moved on from it.
    pub fn loss_verdict(&self) -> Option<String> {
        self.session.loss_verdict.clone().filter(|verdict| !self.notice().ends_with(verdict))
    }

    pub fn shows_odds(&self) -> bool {
        self.coach.shows_odds
    }
}
