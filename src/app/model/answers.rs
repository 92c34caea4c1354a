//! The worker's answers, each taken to the part that asked.

use super::Model;
use crate::app::jobs::JobEvent;
use crate::app::output::JobKind;
use crate::record::Mark;
use crate::tutor::Answer;

impl Model {
    pub(super) fn take_reply(&mut self, reply: Option<&[u8]>) {
        match self.jobs.finish(reply) {
            Ok(Some((kind, answer))) => self.take_answer(kind, answer),
            Ok(None) => {}
            Err(mut failures) => {
                let on_board = self.play.session().id();
                failures.retain(
                    |failure| !matches!(failure, JobEvent::Failed(JobKind::Loss(game)) if *game != on_board),
                );
                self.emit(failures);
            }
        }
    }

    fn take_answer(&mut self, kind: JobKind, answer: Answer) {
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
                self.with_play(|play, _| play.mark_by_logic(game));
                self.journal.amend(game, |record| record.marks.insert(Mark::ByLogic));
            }
            (Answer::Ruling(ruling), _) => self.take_ruling(ruling),
            (Answer::Waits(waits), _) => self.statistics.pace.take(Some(waits)),
            (Answer::Puzzles(puzzles), _) => {
                self.with_lesson(|layers, context| layers.take_puzzles(puzzles, context))
            }
            (Answer::Marked(action, marking), _) => {
                self.with_lesson(|layers, _| layers.take_marking(action, marking))
            }
            (Answer::Findings(findings), _) => {
                let output = self.layers.take_findings(findings);
                self.take(output);
            }
            (Answer::Hint(hint), _) => {
                let controls = self.controls();
                self.with_coach(|coach, _| coach.take_hint(*hint, controls))
            }
            (Answer::Odds(odds), _) => self.with_coach(|coach, _| coach.take_odds(odds)),
            (Answer::Loss(Some(judgement)), JobKind::Loss(game)) => {
                let is_covered = self.layers.has_own_board();
                self.with_coach(|coach, session| {
                    coach.take_judgement(game, judgement, session.id(), is_covered)
                });
            }
            (Answer::Loss(_) | Answer::Audited(_), _) => {}
        }
    }
}
