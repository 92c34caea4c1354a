//! Presses, and what a win, a loss or a pause sets off.

use super::{Mode, Model};
use crate::app::errands::Errand;
use crate::app::intent::{Dialog, Effect, Gesture, Offer};
use crate::app::job::Job;
use crate::app::scores::Credit;
use crate::app::settings::Switch;
use crate::app::speech::{notices, press};
use crate::deal::{self, Kind};
use crate::game::{Move, State};
use crate::grid::Cell;
use crate::layout::Layout;
use crate::record::Mark;

impl Model {
    pub(super) fn gesture(&mut self, gesture: Gesture, cell: Cell) {
        if !self.game().size().contains(cell) {
            return;
        }
        self.set_cursor(cell);
        match self.mode {
            _ if self.errands.any(Errand::is_deal) => return self.announcer.say("Still dealing"),
            Mode::Playing => {}
            Mode::Paused => return self.announcer.say("Paused"),
            Mode::Reviewing(_) => return self.announcer.notify("This is a replay. Leave review to play."),
        }
        if self.session.is_over() {
            return self.play(Move::Open(cell));
        }
        let asks = self.settings.is_on(Switch::AskBeforeOpening);
        let is_open = self.session.game.face(cell).is_open();
        let action = match (gesture, self.settings.taps_flag(), is_open) {
            (Gesture::Tap | Gesture::Hold, ..) if asks => return self.open_dialog(Dialog::Ask),
            (Gesture::Tap, true, true) => return self.announcer.notify("Hold to chord"),
            (Gesture::Hold, false, true) => return self.announcer.say("Tap to chord"),
            (Gesture::Chord, _, false) => return,
            (Gesture::Flag, ..) | (Gesture::Tap, true, false) | (Gesture::Hold, false, false) => {
                Move::Flag(cell)
            }
            (Gesture::Open | Gesture::Chord, ..) | (Gesture::Tap, false, _) | (Gesture::Hold, true, _) => {
                Move::Open(cell)
            }
        };
        if gesture == Gesture::Hold {
            self.effects.push(Effect::HoldCue);
        }
        let board = self.board();
        match board.kind {
            _ if !self.session.needs_layout_for(action) => self.play(action),
            Kind::Ordinary => self.open_first_cell(cell, deal::ordinary(board.setup, board.code, cell)),
            Kind::NoGuess => self.send_job(Errand::FirstCell(cell), Job::Deal { board, first: cell }),
        }
    }

    pub(super) fn open_first_cell(&mut self, cell: Cell, layout: Layout) {
        self.session.lay(cell, layout);
        self.mark_if_seen();
        self.play(Move::Open(cell));
    }

    fn play(&mut self, action: Move) {
        let outcome = self.session.press(action, self.world.now);
        let answer = press::answer(&self.session.game, action.cell(), &outcome);
        if !outcome.changed() {
            return self.announcer.say(&answer);
        }
        self.announcer.notice.clear();
        self.uncopied = None;
        self.was_just_restored = false;
        self.dismiss_coach();
        match self.session.game.state() {
            State::Ready | State::Playing => self.announcer.say(&answer),
            State::Lost => {
                self.count_loss();
                self.announcer.notify(&answer);
            }
            State::Won => self.won(),
        }
        if self.is_over() {
            self.seen.note(&self.session);
            self.announcer.forget_news();
            self.announcer.say(&self.verdict().unwrap_or_default());
        }
    }

    pub(super) fn won(&mut self) {
        let credit = self.count_win();
        if credit == Credit::Best
            && !self.remembers()
            && !std::mem::replace(&mut self.has_offered_memory, true)
        {
            self.offer = Some(Offer::Remember);
        }
        self.announcer.notify(&notices::win(&self.session, credit));
    }

    pub(super) fn pause(&mut self) {
        match self.mode {
            Mode::Playing => {}
            Mode::Paused => return self.resume(),
            Mode::Reviewing(_) => return self.play_or_pause_review(),
        }
        if !self.can_pause() {
            return self.announcer.notify("Nothing to pause: the clock is not running.");
        }
        self.session.clock.stop(self.world.now);
        self.session.mark(Mark::Paused);
        self.mode = Mode::Paused;
        self.dismiss_coach();
        self.announcer.notify(notices::PAUSED);
    }

    pub(super) fn resume(&mut self) {
        if matches!(self.mode, Mode::Paused) {
            self.mode = Mode::Playing;
            self.session.clock.start(self.world.now);
            self.effects.push(Effect::FocusCursor);
            self.announcer.notify("Resumed.");
        }
    }
}
