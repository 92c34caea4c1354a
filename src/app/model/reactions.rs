//! Who else needs to know of each event.

// A new event must be thought about here, or what it changes might never be saved.
#![deny(clippy::wildcard_enum_match_arm)]

use super::{Event, LaterEvent, LaterStatus, LaterWork, Model};
use crate::app::backup::BackupEvent;
use crate::app::coach::{Coach, CoachEvent};
use crate::app::cursor::CursorEvent;
use crate::app::jobs::JobEvent;
use crate::app::lesson::LessonEvent;
use crate::app::opening::OpeningEvent;
use crate::app::output::{FocusTarget, JobKind};
use crate::app::play::{Arrival, Cause, PlayEvent, PlayIntent};
use crate::app::race::{RaceEvent, Racing};
use crate::app::review::{Replayed, ReviewEvent};
use crate::app::settings::{Setting, SettingsEvent, Switch};
use crate::app::storage::StorageEvent;
use crate::app::translation::TranslationEvent;
use crate::game::State;
use crate::record::Mark;

impl Model {
    pub(super) fn on_event(&mut self, event: Event) {
        if event.outdates_advice() {
            let output = self.coach.drop_advice();
            self.take(output);
            // A lesson that came late would take the board from a player who has gone on.
            self.cancel_job(JobKind::Lesson);
        }
        if let Some(change) = self.layer_change(&event) {
            self.update_layers(change);
        }
        match event {
            Event::Play(event) => self.on_play(event),
            Event::Cursor(event) => self.on_cursor(event),
            Event::Opening(event) => self.on_opening(event),
            Event::Race(RaceEvent::Changed) => self.save_race(),
            Event::Coach(event) => self.on_coach(event),
            Event::Review(event) => self.on_review(event),
            Event::Lesson(event) => self.on_lesson(event),
            Event::Job(JobEvent::Failed(JobKind::Deal)) => self.play.stop_dealing(),
            Event::Job(JobEvent::Failed(JobKind::Odds)) => _ = self.coach.hide_odds(),
            Event::Job(JobEvent::Failed(JobKind::Ruling)) => self.referee.give_up(),
            Event::Job(JobEvent::Failed(JobKind::Waits)) => self.statistics.pace.take(None),
            Event::Settings(event) => self.on_settings(event),
            Event::Backup(BackupEvent::Imported(report)) => {
                self.hand_over(LaterWork::FollowJournal { is_opening: false });
                self.take_imported(report.open_games);
                self.emit((!self.storage.is_on()).then_some(StorageEvent::NotRemembered));
            }
            Event::Storage(event) => self.on_storage(event),
            Event::Later(LaterEvent::Awaited) if self.later == LaterStatus::Coming => {
                self.later = LaterStatus::Awaited
            }
            Event::Later(LaterEvent::Failed) => self.later = LaterStatus::Failing,
            Event::Later(LaterEvent::Arrived) => {
                std::mem::take(&mut self.waiting).into_iter().for_each(|work| self.hand_over(work))
            }

            Event::Race(
                RaceEvent::Damaged(_)
                | RaceEvent::ResultsJoined
                | RaceEvent::TablesDiffer
                | RaceEvent::NameTaken(_)
                | RaceEvent::Standing(_)
                | RaceEvent::Status(_)
                | RaceEvent::News(..),
            )
            | Event::Job(JobEvent::Failed(_) | JobEvent::Slow(_))
            | Event::Translation(TranslationEvent::Changed | TranslationEvent::Failed(_))
            | Event::Backup(
                BackupEvent::Exported { .. }
                | BackupEvent::Checking
                | BackupEvent::Comparing(_)
                | BackupEvent::Storing
                | BackupEvent::Refused(_)
                | BackupEvent::NotStored,
            )
            | Event::Statistics(_)
            | Event::Sharing(_)
            | Event::Journal(_)
            | Event::Later(LaterEvent::Awaited)
            | Event::NewRelease => {}
        }
    }

    fn on_play(&mut self, event: PlayEvent) {
        match event {
            PlayEvent::Moved(_) => {
                self.with_racing(Racing::news);
                self.point_out_move();
            }
            PlayEvent::Guided { .. } => self.point_out_move(),
            PlayEvent::WonByLogic if self.racing.of(self.play.session()).is_some() => {
                self.hand_over(LaterWork::RefreshRace)
            }
            PlayEvent::Won { .. } => {
                self.take(Coach::audit(self.play.session()));
                self.on_game_over();
            }
            PlayEvent::Lost(_) => {
                self.ask_why_lost();
                self.on_game_over();
            }
            PlayEvent::RecordChanged => self.record_game(),
            PlayEvent::Dealing => self.opening.give_up(),
            PlayEvent::BoardChanged(arrival) => self.on_board_changed(arrival),
            PlayEvent::Paused => self.lead_to_next_step(),
            PlayEvent::TakenOver
            | PlayEvent::Unchanged(_)
            | PlayEvent::WonByLogic
            | PlayEvent::StillDealing
            | PlayEvent::NoBoard(_)
            | PlayEvent::StillPaused
            | PlayEvent::NothingToPause
            | PlayEvent::Resumed
            | PlayEvent::BestTimeForfeited
            | PlayEvent::KeptAsLastGame
            | PlayEvent::LastGameDropped => {}
        }
    }

    fn on_game_over(&mut self) {
        self.lead_to_next_step();
        self.storage.on_game_over();
        if self.racing.of(self.play.session()).is_some() {
            self.hand_over(LaterWork::RefreshRace);
        }
    }

    fn on_board_changed(&mut self, arrival: Arrival) {
        if arrival.cause != Cause::AwaitingLink {
            self.stop_waiting_for_board();
        }
        self.cancel_job(JobKind::Ruling);
        self.referee.give_up();
        self.settings.note_board(arrival.board.setup);
        self.ask_why_lost();
        self.follow_arrival(arrival);
        if arrival.cause == Cause::NoGame && self.settings.grade().is_some() {
            self.change_board(PlayIntent::NewGame);
        }
    }

    fn ask_why_lost(&mut self) {
        if self.later == LaterStatus::Here || self.play.session().game().state() == State::Lost {
            self.hand_over_quietly(LaterWork::JudgeLoss);
        }
    }

    fn stop_waiting_for_board(&mut self) {
        self.opening.give_up();
        self.cancel_job(JobKind::Deal);
    }

    fn on_cursor(&mut self, event: CursorEvent) {
        match event {
            CursorEvent::Moved(cell, _) => {
                self.set_cursor(cell);
                self.focus(FocusTarget::FocusCursor);
            }
            CursorEvent::ReachedEdge(_) => self.focus(FocusTarget::FocusCursor),
            CursorEvent::FoundMove(_) | CursorEvent::NoHiddenCell | CursorEvent::Read(_) => {}
        }
    }

    fn on_opening(&mut self, event: OpeningEvent) {
        match event {
            OpeningEvent::AwaitingLink(board, first) => {
                self.with_play(|play, context| play.await_link(board, first, context))
            }
            OpeningEvent::Dealing(board) if board != self.play.session().board() => self.play.stop_dealing(),
            OpeningEvent::Found(board, found) => self.put_on_board(*board, found),
            // The address keeps a link that did not open, since a newer release may open it.
            OpeningEvent::LinkRefused { is_from_field: false, .. } | OpeningEvent::NoBoard(_) => {
                self.sent.address = Some(self.address())
            }
            OpeningEvent::ForeignAddress(text) => self.hand_over(LaterWork::OpenForeignAddress(text)),
            OpeningEvent::SizeFound(setup) => self.change_board(PlayIntent::Deal(setup)),
            OpeningEvent::SavedGameFound(id) => self.hand_over(LaterWork::OpenSavedGame(id)),
            OpeningEvent::ReplayFound(file) => self.hand_over(LaterWork::ReplayFile(file)),
            OpeningEvent::Dealing(_)
            | OpeningEvent::NoGradedBoard(..)
            | OpeningEvent::ExportFound
            | OpeningEvent::BoardReady(_)
            | OpeningEvent::TookLastBoard
            | OpeningEvent::AlreadyOnBoard
            | OpeningEvent::NoCodeTyped
            | OpeningEvent::LinkRefused { .. }
            | OpeningEvent::LinkLeft
            | OpeningEvent::SavedGameDamaged
            | OpeningEvent::ReadingFile
            | OpeningEvent::FileRefused(_) => {}
        }
    }

    fn on_coach(&mut self, event: CoachEvent) {
        match event {
            CoachEvent::HintShown { explanation, .. } => {
                self.with_play(|play, _| play.mark_at_a_cost(Mark::Hinted));
                self.set_cursor(explanation.focus);
                self.focus(FocusTarget::ShowCursor);
            }
            CoachEvent::MovePointedOut(explanation) => {
                self.with_play(|play, _| play.mark(Mark::Hinted));
                self.set_cursor(explanation.focus);
                self.focus(FocusTarget::ShowCursor);
            }
            CoachEvent::StepShown { .. } | CoachEvent::Slipped { .. } => self.focus(FocusTarget::ShowCursor),
            CoachEvent::LossJudged { game, judgement, .. } => {
                self.journal.note_cause_of_loss(game, judgement.risk)
            }
            CoachEvent::HintWarning
            | CoachEvent::OddsShown { .. }
            | CoachEvent::OddsHidden
            | CoachEvent::NoGameForHint
            | CoachEvent::NoMinesToExplain
            | CoachEvent::NoOddsHere => {}
        }
    }

    /// The one way in which a replay or a lesson takes the board from the game.
    fn cover_game(&mut self) {
        self.stop_waiting_for_board();
        self.with_play(|play, context| play.cover(context.environment.now));
    }

    fn on_review(&mut self, event: ReviewEvent) {
        match event {
            ReviewEvent::Started { .. } => self.cover_game(),
            ReviewEvent::Replayed(replayed) => {
                self.coach.steps_shown = 0;
                if replayed != Replayed::Start {
                    self.note_file_seen();
                }
                let cells = self.board().0.clone();
                let output = self.coach.renew_odds(&cells);
                self.take(output);
            }
            ReviewEvent::Left => {
                self.play.uncover(true, self.environment.now);
                self.focus_uncovered();
            }
            ReviewEvent::Playing
            | ReviewEvent::Paused
            | ReviewEvent::StepJudged(_)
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

    /// On a paused board, Resume takes the focus.
    fn focus_uncovered(&mut self) {
        self.focus(if self.is_paused() { FocusTarget::ShowBoard } else { FocusTarget::FocusCursor });
    }

    fn on_settings(&mut self, event: SettingsEvent) {
        match event {
            SettingsEvent::Changed(Setting::Switch(Switch::NoGuessing, _) | Setting::Grade(_)) => {
                self.change_board(PlayIntent::NewGame)
            }
            SettingsEvent::Changed(Setting::Switch(..)) if self.layers.lesson().is_some() => {
                self.hand_over(LaterWork::FollowControls)
            }
            SettingsEvent::Changed(Setting::Language(_)) => self.follow_language(true),
            SettingsEvent::Renamed if self.racing.of(self.play.session()).is_some() => {
                self.hand_over(LaterWork::RenameResults)
            }
            SettingsEvent::TouchReaderModeOn => self.focus(FocusTarget::FocusCursor),
            SettingsEvent::Changed(_) | SettingsEvent::Renamed | SettingsEvent::KeysMoved => {}
        }
    }
}
