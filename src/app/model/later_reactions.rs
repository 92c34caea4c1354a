//! Who else needs to know of each event that only the later part of the page gives.

// A new event must be thought about here, or what it changes might never be saved.
#![deny(clippy::wildcard_enum_match_arm)]

use super::{Event, Model};
use crate::app::backup::BackupEvent;
use crate::app::coach::CoachEvent;
use crate::app::jobs::JobEvent;
use crate::app::lesson::LessonEvent;
use crate::app::opening::OpeningEvent;
use crate::app::output::{FocusTarget, JobKind};
use crate::app::race::RaceEvent;
use crate::app::review::{Replayed, ReviewEvent};
use crate::app::storage::StorageEvent;
use crate::record::Mark;

impl Model {
    pub(super) fn react_later(&mut self, event: Event) {
        match event {
            Event::Race(RaceEvent::Changed) => self.save_race(),
            Event::Coach(event) => self.on_coach(event),
            Event::Review(event) => self.on_review(event),
            Event::Lesson(event) => self.on_lesson(event),
            Event::Storage(event) => self.on_storage(event),
            Event::Opening(OpeningEvent::SavedGameFound(id)) => self.open_saved_game(id),
            Event::Opening(OpeningEvent::ReplayFound(file)) => self.replay_file(file),
            Event::Job(JobEvent::Failed(JobKind::Odds)) => _ = self.coach.hide_odds(),
            Event::Job(JobEvent::Failed(JobKind::Ruling)) => self.referee.give_up(),
            Event::Job(JobEvent::Failed(JobKind::Waits)) => self.statistics.pace.take(None),
            Event::Backup(BackupEvent::Imported(report)) => {
                self.follow_journal();
                self.take_imported(report.open_games);
                self.emit((!self.storage.is_on()).then_some(StorageEvent::NotRemembered));
            }
            Event::Play(_)
            | Event::Cursor(_)
            | Event::Opening(_)
            | Event::Race(_)
            | Event::Job(_)
            | Event::Sharing(_)
            | Event::Settings(_)
            | Event::Translation(_)
            | Event::Journal(_)
            | Event::Backup(_)
            | Event::Statistics(_)
            | Event::Later(_)
            | Event::NewRelease => {}
        }
    }

    fn on_coach(&mut self, event: CoachEvent) {
        match event {
            CoachEvent::HintShown { explanation, .. } => {
                self.with_play(|play, _| play.mark_at_a_cost(Mark::Hinted));
                self.set_cursor(explanation.focus);
                self.focus(FocusTarget::ShowCursor);
            }
            CoachEvent::MovePointedOut(explanation) | CoachEvent::YourTurn { look: explanation, .. } => {
                self.with_play(|play, _| play.mark(Mark::Hinted));
                self.set_cursor(explanation.focus);
                self.focus(FocusTarget::ShowCursor);
            }
            CoachEvent::StepShown { .. } | CoachEvent::Slipped { .. } => self.focus(FocusTarget::ShowCursor),
            CoachEvent::LossJudged { game, judgement, .. } => {
                self.journal.note_cause_of_loss(game, judgement.risk);
                self.focus(FocusTarget::ShowMarks);
            }
            CoachEvent::HintWarning
            | CoachEvent::MoveAsked { .. }
            | CoachEvent::HeldBack { .. }
            | CoachEvent::OddsShown { .. }
            | CoachEvent::OddsHidden
            | CoachEvent::NoGameForHint
            | CoachEvent::NoMinesToExplain
            | CoachEvent::NoOddsHere => {}
        }
    }

    fn on_review(&mut self, event: ReviewEvent) {
        match event {
            ReviewEvent::Started { .. } => self.cover_game(),
            ReviewEvent::Replayed(replayed) => {
                self.coach.steps_shown = 0;
                if replayed != Replayed::Start {
                    self.note_file_seen();
                }
                self.focus(FocusTarget::ShowMarks);
                let cells = self.board().0.clone();
                let output = self.coach.renew_odds(&cells);
                self.take(output);
            }
            ReviewEvent::StepJudged(_) => self.focus(FocusTarget::ShowMarks),
            ReviewEvent::Left => {
                self.play.uncover(true, self.environment.now);
                self.focus_uncovered();
            }
            ReviewEvent::Playing
            | ReviewEvent::Paused
            | ReviewEvent::StepsMarked(_)
            | ReviewEvent::Saved
            | ReviewEvent::TakesNoPress => {}
        }
    }

    fn on_lesson(&mut self, event: LessonEvent) {
        match event {
            LessonEvent::Started(_) => self.cover_game(),
            LessonEvent::Prompted(_) => self.coach.steps_shown = 0,
            LessonEvent::Done(topic) => self.settings.complete_lesson(topic),
            LessonEvent::Left { is_in_review } => {
                // After the length of a lesson the player needs a moment, so the clock waits for Resume.
                if !is_in_review {
                    self.play.uncover(false, self.environment.now);
                }
                self.focus_uncovered();
            }
            LessonEvent::MistakesFound { .. }
            | LessonEvent::NoMistakes(_)
            | LessonEvent::FlagIsBeside
            | LessonEvent::NoPosition
            | LessonEvent::Unchanged(_)
            | LessonEvent::FlagIsProved
            | LessonEvent::AlreadyAnswered
            | LessonEvent::NothingFollows => {}
        }
    }

    /// The one way in which a replay or a lesson takes the board from the game.
    fn cover_game(&mut self) {
        self.stop_waiting_for_board();
        self.with_play(|play, context| play.cover(context.environment.now));
    }

    /// On a paused board, Resume takes the focus.
    fn focus_uncovered(&mut self) {
        self.focus(if self.is_paused() { FocusTarget::ShowBoard } else { FocusTarget::FocusCursor });
    }
}
