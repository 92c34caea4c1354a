//! The worker's answers, each taken to the part that asked.

use super::{LaterWork, Model};
use crate::app::output::JobKind;
use crate::tutor::Answer;

impl Model {
    pub(super) fn route_answer(&mut self, kind: JobKind, answer: Answer) {
        match (answer, kind) {
            (Answer::Dealt(layout), _) if self.opening.is_waiting() => {
                self.play.stop_dealing();
                self.with_opening(|opening, context| opening.take_deal(layout, context));
            }
            (Answer::Dealt(layout), _) => self.with_play(|play, context| play.take_deal(layout, context)),
            (Answer::Found(found), _) => {
                self.with_opening(|opening, context| opening.take_found(found, context))
            }
            (Answer::Audited(true), JobKind::Audit(game)) => {
                self.with_play(|play, _| play.mark_by_logic(game))
            }
            (Answer::Audited(_), _) => {}
            (answer, _) => self.hand_over(LaterWork::TakeAnswer(kind, Box::new(answer))),
        }
    }

    pub(super) fn take_later_answer(&mut self, kind: JobKind, answer: Answer) {
        let coached = match (answer, kind) {
            (Answer::Ruling(ruling), _) => return self.take_ruling(ruling),
            (Answer::Waits(waits), _) => return self.statistics.pace.take(Some(waits)),
            (Answer::Puzzles(puzzles), _) => {
                return self.with_lesson(|layers, context| layers.take_puzzles(puzzles, context));
            }
            (Answer::Marked(action, marking), _) => {
                return self.with_lesson(|layers, _| layers.take_marking(action, marking));
            }
            (Answer::Findings(findings), _) => {
                let output = self.layers.take_findings(findings);
                return self.take(output);
            }
            (Answer::Hint(hint), _) => self.coach.take_hint(*hint),
            (Answer::Odds(odds), _) => self.coach.take_odds(odds),
            (Answer::Loss(Some(judgement)), JobKind::Loss(game)) => self.coach.take_judgement(
                game,
                judgement,
                self.play.session().id(),
                self.layers.has_own_board(),
            ),
            (Answer::Loss(_) | Answer::Dealt(_) | Answer::Found(_) | Answer::Audited(_), _) => return,
        };
        self.take(coached);
    }
}
