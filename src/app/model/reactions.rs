//! Who else needs to know of each event that the first part of the page can give.

// A new event must be thought about here, or what it changes might never be saved.
#![deny(clippy::wildcard_enum_match_arm)]

use super::{Event, LaterEvent, LaterStatus, LaterWork, Model};
use crate::app::coach::Coach;
use crate::app::cursor::CursorEvent;
use crate::app::environment::Device;
use crate::app::jobs::JobEvent;
use crate::app::opening::OpeningEvent;
use crate::app::output::{FocusTarget, JobKind};
use crate::app::play::{Arrival, Cause, PlayEvent, PlayIntent};
use crate::app::race::Racing;
use crate::app::settings::{Setting, SettingsEvent, Switch};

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
            Event::Job(JobEvent::Failed(JobKind::Deal)) => self.play.stop_dealing(),
            // Only the later part gives these.
            Event::Race(_)
            | Event::Coach(_)
            | Event::Review(_)
            | Event::Lesson(_)
            | Event::Backup(_)
            | Event::Storage(_)
            | Event::Job(JobEvent::Failed(_)) => self.owe(LaterWork::React(Box::new(event))),
            Event::Settings(event) => self.on_settings(event),
            Event::Later(LaterEvent::Awaited) if self.later == LaterStatus::Coming => {
                self.later = LaterStatus::Awaited
            }
            Event::Later(LaterEvent::Failed) => self.later = LaterStatus::Failing,
            Event::Job(JobEvent::Slow(_))
            | Event::Translation(_)
            | Event::Statistics(_)
            | Event::Sharing(_)
            | Event::Journal(_)
            | Event::Later(LaterEvent::Awaited | LaterEvent::Arrived)
            | Event::NewRelease => {}
        }
    }

    fn on_play(&mut self, event: PlayEvent) {
        self.has_warned_of_back &= !matches!(
            event,
            PlayEvent::RecordChanged | PlayEvent::Paused | PlayEvent::Resumed | PlayEvent::BoardChanged(_)
        );
        match event {
            PlayEvent::Moved(_) => {
                self.with_racing(Racing::news);
                self.with_coach(Coach::point_out_move);
            }
            PlayEvent::Guided { .. } | PlayEvent::Resumed => self.go_on_guiding(),
            PlayEvent::WonByLogic if self.racing.of(self.play.session()).is_some() => {
                self.owe(LaterWork::RefreshRace)
            }
            PlayEvent::Won { .. } => {
                self.take(Coach::audit(self.play.session()));
                self.on_game_over();
            }
            PlayEvent::Lost(_) => {
                self.with_coach(Coach::judge);
                self.on_game_over();
            }
            PlayEvent::RecordChanged => self.follow_record(),
            PlayEvent::Dealing => self.opening.give_up(),
            PlayEvent::BoardChanged(arrival) => self.on_board_changed(arrival),
            PlayEvent::Paused => self.lead_to_next_step(),
            PlayEvent::TakenOver
            | PlayEvent::Unchanged(_)
            | PlayEvent::WonByLogic
            | PlayEvent::StillDealing
            | PlayEvent::StillWaiting
            | PlayEvent::BackWouldLeave
            | PlayEvent::NoBoard(_)
            | PlayEvent::StillPaused
            | PlayEvent::NothingToPause
            | PlayEvent::BestTimeForfeited
            | PlayEvent::KeptAsLastGame
            | PlayEvent::LastGameDropped => {}
        }
    }

    fn on_game_over(&mut self) {
        self.ended_by_mouse_at = (self.environment.device == Device::Mouse).then_some(self.environment.now);
        self.focus(FocusTarget::ShowMarks);
        self.lead_to_next_step();
        self.storage.on_game_over();
        if self.racing.of(self.play.session()).is_some() {
            self.owe(LaterWork::RefreshRace);
        }
    }

    fn on_board_changed(&mut self, arrival: Arrival) {
        if arrival.cause != Cause::AwaitingLink {
            self.stop_waiting_for_board();
        }
        self.ended_by_mouse_at = None;
        self.pinched.take_if(|(size, _)| *size != arrival.board.setup.size());
        self.cancel_job(JobKind::Ruling);
        self.referee.give_up();
        self.settings.note_board(arrival.board.setup);
        self.with_coach(Coach::judge);
        self.follow_arrival(arrival);
        // The solver may have answered, or the page have closed, while this game was away.
        match arrival.cause {
            Cause::Reloaded => self.take(Coach::audit(self.play.session())),
            Cause::LastGame if self.racing.of(self.play.session()).is_some() => {
                self.owe(LaterWork::RefreshRace)
            }
            Cause::New(_)
            | Cause::LastGame
            | Cause::Resumed
            | Cause::Imported
            | Cause::PlayedOn
            | Cause::NoGame
            | Cause::AwaitingLink => {}
        }
        if matches!(arrival.cause, Cause::Reloaded | Cause::LastGame | Cause::Resumed) {
            self.go_on_guiding();
        }
        if arrival.cause == Cause::NoGame && self.settings.grade().is_some() {
            self.change_board(PlayIntent::NewGame);
        }
    }

    pub(super) fn stop_waiting_for_board(&mut self) {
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
            OpeningEvent::AwaitingLink(setup) => {
                self.with_play(|play, context| play.await_link(setup, context))
            }
            OpeningEvent::Dealing(board) if board != self.play.session().board() => self.play.stop_dealing(),
            OpeningEvent::Found(board, found) => self.put_on_board(*board, found),
            // The address keeps a link that did not open, since a newer release may open it.
            OpeningEvent::LinkRefused { is_from_field: false, .. } | OpeningEvent::NoBoard(_) => {
                self.sent.address = Some(self.address())
            }
            OpeningEvent::ForeignAddress(text) => self.hand_over(LaterWork::OpenForeignAddress(text)),
            OpeningEvent::SizeFound(setup) => self.change_board(PlayIntent::Deal(setup)),
            OpeningEvent::SavedGameFound(_) | OpeningEvent::ReplayFound(_) => {
                self.owe(LaterWork::React(Box::new(event.into())))
            }
            OpeningEvent::Dealing(_)
            | OpeningEvent::NoGradedBoard(..)
            | OpeningEvent::Overdue(_)
            | OpeningEvent::ExportFound
            | OpeningEvent::BoardReady(_)
            | OpeningEvent::TookLastBoard
            | OpeningEvent::NewDay
            | OpeningEvent::DailyNotOut
            | OpeningEvent::AlreadyOnBoard
            | OpeningEvent::NoCodeTyped
            | OpeningEvent::LinkRefused { .. }
            | OpeningEvent::LinkLeft
            | OpeningEvent::SavedGameDamaged
            | OpeningEvent::ReadingFile
            | OpeningEvent::FileRefused(_) => {}
        }
    }

    fn on_settings(&mut self, event: SettingsEvent) {
        match event {
            SettingsEvent::Changed(Setting::Switch(Switch::NoGuessing, _) | Setting::Grade(_)) => {
                self.change_board(PlayIntent::NewGame)
            }
            SettingsEvent::Changed(Setting::Switch(Switch::Fit, _) | Setting::CellPixels(_)) => {
                self.pinched = None
            }
            SettingsEvent::Changed(Setting::Switch(..)) if self.layers.lesson().is_some() => {
                self.owe(LaterWork::FollowControls)
            }

            SettingsEvent::Renamed if self.racing.of(self.play.session()).is_some() => {
                self.owe(LaterWork::RenameResults)
            }
            SettingsEvent::TouchReaderModeOn => self.focus(FocusTarget::FocusCursor),
            SettingsEvent::Changed(_) | SettingsEvent::Renamed | SettingsEvent::KeysMoved => {}
        }
    }
}
