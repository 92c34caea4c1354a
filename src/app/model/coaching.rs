//! Where the coach and the referee meet the game, a lesson and a replay.

use super::Model;
use crate::app::coach::{Coach, HintRequest};
use crate::app::controls::Controls;
use crate::app::gesture::{self, Gesture, Meaning};
use crate::app::layers::{Dialog, LayerIntent, LessonIntent};
use crate::app::play::PlayEvent;
use crate::app::settings::Switch;
use crate::game::{Face, Move};
use crate::grid::Cell;
use crate::record::Mark;
use crate::tutor::Ruling;

impl Model {
    pub(super) fn hint(&mut self, request: HintRequest) {
        // The hint's next step is then the dialog's first button.
        if request == HintRequest::Button
            && self.takes_moves()
            && self.settings.is_on(Switch::AskBeforeOpening)
        {
            self.update_layers(LayerIntent::Open(Dialog::Ask));
        }
        let step = match request {
            HintRequest::PreviousStep if !self.has_previous_step() => return,
            HintRequest::PreviousStep => Some(self.coach.steps_shown - 1),
            _ if request == HintRequest::Mines || self.takes_moves() => {
                self.next_step().map(|place| place + 1)
            }
            _ => None,
        };
        let output = match step.zip(self.explanation().cloned()) {
            Some((step, reason)) => self.coach.show_step(&reason, step),
            None if self.layers.lesson().is_some() => return self.hand_over(LessonIntent::ShowAnswer),
            None => {
                let in_play = self.takes_moves().then(|| self.play.session());
                self.coach.hint(request, in_play, self.controls())
            }
        };
        self.take(output);
    }

    pub(super) fn controls(&self) -> Controls {
        Controls::of(self.environment.device, &self.settings)
    }

    /// A guided game goes on pointing out moves when the player comes back to it.
    pub(super) fn go_on_guiding(&mut self) {
        if self.takes_moves() {
            self.with_coach(Coach::point_out_move);
        }
    }

    /// A guided game refuses a wrong flag, which a newcomer would go on to build on. It says whether it has.
    pub(super) fn refuses_flag(&mut self, gesture: Gesture, cell: Cell) -> bool {
        let game = self.play.session();
        let is_wrong = game.kind().is_guided
            && self.takes_moves()
            && game.game().face(cell) == Face::Hidden
            && game.layout().is_some_and(|layout| !layout.is_mine(cell))
            && matches!(
                gesture::meaning(gesture, cell, game.game(), &self.settings),
                Ok(Meaning::Move(Move::Flag(_)))
            );
        if is_wrong {
            self.with_coach(|coach, game| coach.hold_back(true, game));
        }
        is_wrong
    }

    /// Whether a press on the game must wait for a ruling.
    pub(super) fn waits_for_ruling(&mut self, press: (Gesture, Cell)) -> bool {
        let is_strict = self.settings.is_on(Switch::Strict) || self.play.session().kind().is_guided;
        if !is_strict || !self.takes_moves() || self.play.session().layout().is_none() {
            return false;
        }
        self.with_play(|play, _| play.mark(Mark::Strict));
        let job = self.referee.ask::<PlayEvent>(press, self.play.session(), &self.settings);
        job.map(|output| self.take(output)).is_some()
    }

    pub(super) fn take_ruling(&mut self, ruling: Ruling) {
        let mut presses = self.referee.take_ruling(&ruling, self.play.session()).into_iter();
        let Some((gesture, cell)) = presses.next().filter(|_| self.takes_moves()) else { return };
        // The presses that followed a refused one relied on it, so they are dropped too.
        if let Some(reason) = ruling.slip {
            if self.play.session().kind().is_guided {
                return self.with_coach(|coach, game| coach.hold_back(false, game));
            }
            let counted = self.play.count_slip();
            self.take(counted);
            let shown = self.coach.show_slip(reason, self.play.session().slips);
            return self.take(shown);
        }
        self.make_press(gesture, cell);
        presses.for_each(|(gesture, cell)| self.press(gesture, cell));
    }

    pub(super) fn toggle_odds(&mut self) {
        let cells = self.board().0.clone();
        let output = self.coach.toggle_odds(&cells, self.layers.review().is_some());
        self.take(output);
    }
}
