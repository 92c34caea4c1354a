//! Going into a replay, moving through it, and coming back.

use super::{Mode, Model};
use crate::app::announcer::append;
use crate::app::errands::Errand;
use crate::app::intent::{Dialog, Effect};
use crate::app::job::{Guess, Job};
use crate::app::review::{Control, Review};
use crate::app::scores;
use crate::app::speech::{press, words};
use crate::evf;
use crate::layout::Layout;
use crate::record::{Mark, Record};

impl Model {
    pub fn review(&self) -> Option<&Review> {
        match &self.mode {
            Mode::Reviewing(review) => Some(review),
            Mode::Playing | Mode::Paused => None,
        }
    }

    pub(super) fn review_mut(&mut self) -> Option<&mut Review> {
        match &mut self.mode {
            Mode::Reviewing(review) => Some(review),
            Mode::Playing | Mode::Paused => None,
        }
    }

    pub(super) fn control_review(&mut self, control: Control) {
        let (now, step) = (self.world.now, self.replay_step());
        match (control, self.is_over()) {
            (Control::Start, true) => self.review_on_this_board("your game", self.session.record.clone()),
            (Control::Start | Control::StartGhost, false) if self.is_race() => {
                self.open_dialog(Dialog::Spoiler)
            }
            (Control::Start | Control::StartGhost | Control::StartGhostAnyway, _) => self.review_ghost(),
            (Control::Back, _) => self.step_to(step.saturating_sub(1)),
            (Control::Forward, _) => self.step_to(step + 1),
            (Control::Seek(step), _) => self.step_to(step),
            (Control::NextGuess, _) => self.step_to_next_guess(),
            (Control::PlayOrPause, _) => self.play_or_pause_review(),
            (Control::Speed(speed), _) => _ = self.review_mut().map(|review| review.set_speed(speed, now)),
            (Control::Save, _) => self.save_replay(),
            (Control::Leave, _) => self.leave_review(),
        }
    }

    fn review_ghost(&mut self) {
        let Some(ghost) = self.session.race.as_ref().map(|race| race.ghost.record.clone()) else { return };
        self.session.mark(Mark::MinesKnown);
        self.seen.note(&self.session);
        self.review_on_this_board("the ghost's game", ghost);
    }

    fn review_on_this_board(&mut self, whose: &str, record: Record) {
        if let Some(layout) = self.session.game.layout() {
            self.start_review(whose, record, layout.clone());
        }
    }

    pub(super) fn start_review(&mut self, whose: &str, record: Record, layout: Layout) {
        let stops_clock = self.session.clock.is_running();
        let costs_best = stops_clock && scores::uncounted(&self.session).is_none();
        if stops_clock {
            self.session.clock.stop(self.world.now);
            self.session.mark(Mark::Paused);
        }
        let was_stopped = self.is_paused() || self.review().is_some_and(|review| review.stopped_clock);
        if self.errands.any(Errand::is_deal) {
            self.cancel_work();
        }
        self.dismiss_coach();
        let moves = record.presses.iter().map(|press| press.action).collect();
        let (setup, given) = (record.board.setup, record.given);
        self.send_job(Errand::Guesses, Job::Guesses { setup, layout: layout.clone(), given, moves });
        let review = Review::new(record, layout, stops_clock || was_stopped);
        self.announcer.notify(&format!(
            "Replay of {whose}, paused before the first of {}.",
            words::count(review.steps(), "step")
        ));
        if costs_best {
            self.announcer.notify("Your own game is paused, and now sets no best time.");
        }
        self.mode = Mode::Reviewing(Box::new(review));
        self.dialog = None;
        self.effects.push(Effect::ShowCursor);
    }

    fn leave_review(&mut self) {
        let Some(review) = self.review() else { return };
        if review.stopped_clock {
            self.session.clock.start(self.world.now);
        }
        self.mode = Mode::Playing;
        self.dismiss_coach();
        self.effects.push(Effect::FocusCursor);
        self.announcer.notify("Back in your game.");
    }

    pub(super) fn take_guesses(&mut self, guesses: Vec<Guess>) {
        let Some(review) = self.review_mut() else { return };
        review.guesses = Some(guesses);
        let summary = review.guesses_in_words().unwrap_or_default();
        self.announcer.tell(&summary);
    }

    /// After the last guess comes the first again.
    fn step_to_next_guess(&mut self) {
        let Some(review) = self.review() else { return };
        let later = review.guessed_steps().find(|&step| step > review.step());
        let next = later.or(review.guessed_steps().next());
        if let Some(step) = next {
            self.step_to(step);
        }
    }

    fn step_to(&mut self, step: usize) {
        let Some(review) = self.review_mut() else { return };
        review.pause();
        let text = seek(review, step);
        self.show_step(&text);
    }

    fn show_step(&mut self, text: &str) {
        self.announcer.notify(text);
        self.effects.push(Effect::ShowCursor);
    }

    pub(super) fn play_or_pause_review(&mut self) {
        let now = self.world.now;
        let Some(review) = self.review_mut() else { return };
        if review.due().is_some() {
            review.pause();
            return self.announcer.say("Replay paused.");
        }
        if review.step() == review.steps() {
            review.seek(0);
        }
        review.play(now);
        self.announcer.say("Playing.");
    }

    /// Plays the steps that have come due. Where several have, the last is spoken.
    pub(super) fn advance_review(&mut self) {
        let now = self.world.now;
        let Some(review) = self.review_mut() else { return };
        let mut text = None;
        while let Some(due) = review.due().filter(|&due| due <= now) {
            text = Some(seek(review, review.step() + 1));
            review.play(due);
        }
        if let Some(text) = text {
            self.show_step(&text);
        }
    }

    fn save_replay(&mut self) {
        let Some(review) = self.review() else { return };
        self.effects.push(Effect::Download("minesweeper.evf", evf::write(&review.record, &review.layout)));
        self.announcer.notify("The replay is saved as minesweeper.evf, among your downloads.");
    }
}

/// Moves the replay, and says what is then on show.
fn seek(review: &mut Review, step: usize) -> String {
    let Some(outcome) = review.seek(step) else { return "The start, before the first step.".into() };
    let what = press::replayed(&review.game, review.cursor, &outcome);
    let mut text = format!("Step {} of {}: {what}", review.step(), review.steps());
    append(&mut text, review.guess().unwrap_or_default());
    text
}
