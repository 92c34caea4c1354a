//! Who else needs to know of each event.

// A new event must be thought about here, or what it changes might never be saved.
#![deny(clippy::wildcard_enum_match_arm)]

use super::{Event, LaterEvent, LaterStatus, LaterWork, Model, coaching};
use crate::app::backup::BackupEvent;
use crate::app::coach::{Coach, CoachEvent};
use crate::app::cursor::CursorEvent;
use crate::app::dialogs::Dialog;
use crate::app::environment::Device;
use crate::app::gesture::NoChange;
use crate::app::jobs::JobEvent;
use crate::app::journal::JournalEvent;
use crate::app::opening::OpeningEvent;
use crate::app::output::{FocusTarget, JobKind};
use crate::app::overlay::lesson::LessonEvent;
use crate::app::overlay::review::{Replayed, ReviewEvent};
use crate::app::play::{Arrival, Cause, PlayEvent, PlayIntent};
use crate::app::race::{RaceEvent, Racing};
use crate::app::settings::{Setting, SettingsEvent, Switch};
use crate::app::sharing::SharingEvent;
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
        match event {
            Event::Play(event) => self.on_play(event),
            Event::Cursor(event) => self.on_cursor(event),
            Event::Opening(event) => self.on_opening(event),
            Event::Race(RaceEvent::Changed) => self.save_race(),
            Event::Race(RaceEvent::ResultsJoined) => {
                self.dialogs.is_result_raised = self.play.session().is_over()
            }
            Event::Race(RaceEvent::TablesDiffer) => self.dialogs.open(Dialog::JoinTables),
            Event::Coach(event) => self.on_coach(event),
            Event::Review(event) => self.on_review(event),
            Event::Lesson(event) => self.on_lesson(event),
            Event::Job(JobEvent::Failed(JobKind::Deal)) => self.play.stop_dealing(),
            Event::Job(JobEvent::Failed(JobKind::Odds)) => _ = self.coach.hide_odds(),
            Event::Job(JobEvent::Failed(JobKind::Ruling)) => self.referee.give_up(),
            Event::Job(JobEvent::Failed(JobKind::Waits)) => self.statistics.pace.take(None),
            Event::Sharing(event) => self.on_sharing(&event),
            Event::Settings(event) => self.on_settings(event),
            Event::Journal(JournalEvent::Reset(_)) => self.dialogs.close(),
            Event::Backup(BackupEvent::Imported(report)) => {
                self.hand_over(LaterWork::FollowJournal { is_opening: false });
                self.take_imported(report.held);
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
            | Event::Later(LaterEvent::Awaited)
            | Event::NewRelease => {}
        }
    }

    fn on_play(&mut self, event: PlayEvent) {
        match event {
            PlayEvent::Moved(_) => {
                self.with_racing(Racing::news);
                coaching::point_out_move(self);
            }
            PlayEvent::Guided { .. } => coaching::point_out_move(self),
            PlayEvent::WonByLogic if self.racing.of(self.play.session()).is_some() => {
                self.hand_over(LaterWork::RefreshRace)
            }
            PlayEvent::Won { .. } => {
                self.dialogs.is_result_raised = true;
                self.take(Coach::audit(self.play.session()));
                self.on_game_over();
            }
            PlayEvent::Lost(_) => {
                self.judge_loss();
                self.on_game_over();
            }
            PlayEvent::Unchanged(NoChange::AskFirst) => self.dialogs.open(Dialog::Ask),
            PlayEvent::RecordChanged => self.record_game(),
            PlayEvent::Dealing => self.opening.give_up(),
            PlayEvent::BoardChanged(arrival) => self.on_board_changed(arrival),
            PlayEvent::Paused => self.lead_to_next_step(),
            PlayEvent::TakenOver => self.write_address(),
            PlayEvent::Unchanged(_)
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
            self.emit_standing();
        }
    }

    fn on_sharing(&mut self, event: &SharingEvent) {
        if matches!(event, SharingEvent::Sending(_) | SharingEvent::BoardSaved) {
            self.dialogs.close_if(Dialog::More);
        }
    }

    fn on_board_changed(&mut self, arrival: Arrival) {
        self.dialogs.is_result_raised = false;
        let closed = self.overlay.close();
        self.take(closed);
        if arrival.cause != Cause::AwaitingLink {
            self.stop_waiting_for_board();
        }
        // An import reports in Settings, which stays open over the game that it brought.
        if arrival.cause != Cause::Imported && !std::mem::take(&mut self.dialogs.stays_open) {
            self.dialogs.close();
        }
        self.cancel_job(JobKind::Ruling);
        self.referee.give_up();
        self.settings.note_board(arrival.board.setup);
        self.judge_loss();
        self.follow_arrival(arrival);
        if arrival.cause == Cause::NoGame && self.settings.grade().is_some() {
            self.change_board(PlayIntent::NewGame);
        }
    }

    /// Nobody has asked for the verdict, so the page does not say that it is waiting.
    fn judge_loss(&mut self) {
        if self.later_door.is_some() {
            self.hand_over(LaterWork::JudgeLoss);
        } else if self.play.session().game().state() == State::Lost {
            self.waiting.push(LaterWork::JudgeLoss);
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
        // The menu stays open for a code that must be typed again.
        if !matches!(
            event,
            OpeningEvent::NoCodeTyped | OpeningEvent::LinkRefused { .. } | OpeningEvent::LinkLeft
        ) {
            self.dialogs.close_if(Dialog::More);
        }
        match event {
            OpeningEvent::AwaitingLink(board, first) => {
                self.with_play(|play, context| play.await_link(board, first, context))
            }
            OpeningEvent::Dealing(board) if board != self.play.session().board() => self.play.stop_dealing(),
            OpeningEvent::Found(board, found) => self.put_on_board(*board, found),
            OpeningEvent::LinkRefused { is_from_field: false, .. } | OpeningEvent::NoGradedBoard(..) => {
                self.dialogs.close()
            }
            OpeningEvent::ForeignAddress(text) => self.hand_over(LaterWork::OpenForeignAddress(text)),
            OpeningEvent::SizeFound(setup) => self.change_board(PlayIntent::Deal(setup)),
            OpeningEvent::SavedGameFound(id) => self.hand_over(LaterWork::OpenSavedGame(id)),
            OpeningEvent::ReplayFound(file) => self.hand_over(LaterWork::ReplayFile(file)),
            OpeningEvent::ExportFound => self.dialogs.open(Dialog::Import),
            OpeningEvent::Dealing(_)
            | OpeningEvent::NoBoard(_)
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
        self.dialogs.is_result_raised = false;
        self.stop_waiting_for_board();
        self.with_play(|play, context| play.cover(context.environment.now));
    }

    fn on_review(&mut self, event: ReviewEvent) {
        match event {
            ReviewEvent::Started { .. } => {
                self.cover_game();
                self.dialogs.close();
            }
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
                self.dialogs.close();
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
            LessonEvent::Prompted(_) => {
                self.coach.steps_shown = 0;
                self.stop_asking();
                if self.dialogs.offers_lessons() {
                    self.dialogs.close();
                }
            }
            LessonEvent::Done(topic) => self.settings.complete_lesson(topic),
            LessonEvent::Left { is_in_review } => {
                // After the length of a lesson the player needs a moment, so the clock waits for Resume.
                if !is_in_review {
                    self.play.uncover(false, self.environment.now);
                }
                self.focus_uncovered();
            }
            LessonEvent::Unchanged(NoChange::AskFirst) => self.dialogs.open(Dialog::Ask),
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
            SettingsEvent::Changed(Setting::Switch(Switch::NoGuessing, is_on)) => {
                // Level now has the grades to show.
                self.dialogs.stays_open = is_on && self.dialogs.current() == Some(Dialog::Level);
                self.change_board(PlayIntent::NewGame)
            }
            SettingsEvent::Changed(Setting::Grade(_)) => {
                // The arrow keys pass through each grade on their way to the one that is wanted.
                self.dialogs.stays_open = self.environment.device == Device::Keyboard;
                self.change_board(PlayIntent::NewGame);
            }
            SettingsEvent::Changed(Setting::Switch(..)) if self.overlay.lesson().is_some() => {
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

    fn on_storage(&mut self, event: StorageEvent) {
        match event {
            StorageEvent::JournalMerged { is_opening } => {
                self.hand_over(LaterWork::FollowJournal { is_opening })
            }
            StorageEvent::ImportStored => self.hand_over(LaterWork::FinishImport),
            StorageEvent::ImportFailed { tries_again } => {
                let refusal = self.backup.fail(tries_again);
                self.emit(refusal);
            }
            StorageEvent::Forgotten { is_elsewhere } => {
                self.journal.clear();
                if !is_elsewhere {
                    self.dialogs.close();
                }
            }
            StorageEvent::RememberOn | StorageEvent::NotRemembered | StorageEvent::Fault(_) => {}
        }
    }
}
