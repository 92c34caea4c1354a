//! Where the coach and the referee meet the game, a lesson and a replay.

use super::Model;
use crate::app::coach::HintRequest;
use crate::app::gesture::Gesture;
use crate::app::layers::{Dialog, LayerIntent, LessonIntent};
use crate::app::play::PlayEvent;
use crate::app::settings::Switch;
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
        let goes_on = request == HintRequest::Mines || self.takes_moves();
        let output = match self.next_step().filter(|_| goes_on).and(self.explanation()).cloned() {
            Some(argument) => self.coach.show_next_step(&argument),
            None if self.layers.lesson().is_some() => return self.hand_over(LessonIntent::ShowAnswer),
            None => {
                let in_play = self.takes_moves().then(|| self.play.session());
                self.coach.hint(request, in_play)
            }
        };
        self.take(output);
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
