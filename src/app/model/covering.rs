//! Where the stack of layers meets the other parts: which events open and close a layer, and Review.

use super::{Event, Model};
use crate::app::backup::BackupEvent;
use crate::app::environment::Device;
use crate::app::files::FileGame;
use crate::app::gesture::NoChange;
use crate::app::journal::{GameRecord, JournalEvent};
use crate::app::layers::{Dialog, LayerIntent, ReviewIntent};
use crate::app::lesson::LessonEvent;
use crate::app::opening::OpeningEvent;
use crate::app::output::FocusTarget;
use crate::app::play::{Cause, PlayEvent};
use crate::app::race::{Race, RaceEvent};
use crate::app::review::Subject;
use crate::app::session::{Origin, Session};
use crate::app::settings::{Setting, SettingsEvent, Switch};
use crate::app::sharing::SharingEvent;
use crate::app::storage::StorageEvent;

impl Model {
    /// What an event opens or closes. Most change no layer.
    #[deny(clippy::wildcard_enum_match_arm)]
    pub(super) fn layer_change(&self, event: &Event) -> Option<LayerIntent> {
        use LayerIntent::{Clear, Close, CloseAllDialogs, Open, ShowResult};
        Some(match *event {
            Event::Play(PlayEvent::Won { .. }) if self.is_race() => ShowResult,
            Event::Race(RaceEvent::ResultsJoined) if self.play.session().is_over() => ShowResult,
            // An import reports in its dialog, and Level stays while its switches deal one board after another.
            Event::Play(PlayEvent::BoardChanged(arrival)) => Clear {
                keeps_dialogs: arrival.cause == Cause::Imported
                    || !arrival.cause.is_asked_for()
                    || arrival.cause == Cause::New(Origin::Fresh)
                        && self.layers.dialog() == Some(Dialog::Level),
            },
            Event::Settings(SettingsEvent::Changed(Setting::Switch(Switch::NoGuessing, false))) => {
                Close(Dialog::Level)
            }
            // The arrow keys pass through each grade on their way to the one that is wanted.
            Event::Settings(SettingsEvent::Changed(Setting::Grade(_)))
                if self.environment.device != Device::Keyboard =>
            {
                Close(Dialog::Level)
            }
            Event::Play(PlayEvent::Unchanged(NoChange::AskFirst))
            | Event::Lesson(LessonEvent::Unchanged(NoChange::AskFirst)) => Open(Dialog::Ask),
            Event::Lesson(LessonEvent::Prompted(_)) => Close(
                self.layers.dialog().filter(|&dialog| dialog == Dialog::Ask || dialog.offers_lessons())?,
            ),

            Event::Opening(OpeningEvent::ExportFound) => Open(Dialog::Import),
            Event::Backup(BackupEvent::Checking) if self.layers.dialog() == Some(Dialog::Import) => {
                Open(Dialog::ImportReport)
            }
            // The menu stays open for a code that must be typed again.
            Event::Opening(
                OpeningEvent::NoCodeTyped
                | OpeningEvent::LinkRefused { is_from_field: true, .. }
                | OpeningEvent::LinkLeft
                | OpeningEvent::NewDay
                | OpeningEvent::DailyNotOut,
            ) => return None,
            Event::Opening(OpeningEvent::LinkRefused { .. } | OpeningEvent::NoGradedBoard(..))
            | Event::Journal(JournalEvent::Reset(_))
            | Event::Storage(StorageEvent::Forgotten { is_elsewhere: false }) => CloseAllDialogs,
            Event::Opening(_) | Event::Sharing(SharingEvent::Sending(_) | SharingEvent::BoardSaved) => {
                Close(Dialog::More)
            }
            Event::Play(_)
            | Event::Cursor(_)
            | Event::Race(_)
            | Event::Coach(_)
            | Event::Review(_)
            | Event::Lesson(_)
            | Event::Job(_)
            | Event::Sharing(_)
            | Event::Settings(_)
            | Event::Translation(_)
            | Event::Backup(_)
            | Event::Storage(_)
            | Event::Statistics(_)
            | Event::Later(_)
            | Event::NewRelease => return None,
        })
    }

    /// Opens a dialog or the result at the player's wish.
    pub(super) fn show_layer(&mut self, intent: LayerIntent) {
        if let LayerIntent::Open(Dialog::History(_)) = intent {
            self.statistics.open_history(self.layers.history().is_some());
        }
        if intent != LayerIntent::ShowResult {
            self.update_layers(intent);
        } else if self.play.session().is_over() {
            self.update_layers(intent);
            self.lead_to_next_step();
        }
    }

    /// A player who asks before opening may be hundreds of swipes from the button that goes on.
    pub(super) fn lead_to_next_step(&mut self) {
        if self.settings.is_on(Switch::AskBeforeOpening) {
            self.update_layers(LayerIntent::Close(Dialog::Ask));
            self.focus(FocusTarget::NextStep);
        }
    }

    /// Leaves any replay or lesson, with the dialogs over and under it.
    pub(super) fn return_to_game(&mut self) {
        while self.layers.has_own_board() {
            self.update_layers(LayerIntent::CloseAllDialogs);
            self.update_layers(LayerIntent::CloseTop);
        }
    }

    pub(super) fn route_to_review(&mut self, intent: ReviewIntent) {
        let session = self.play.session();
        let ghost = self.racing.of(session).and_then(Race::ghost).map(|ghost| ghost.record().clone());
        let (subject, record) = match (intent, ghost) {
            (ReviewIntent::Control(control), _) => {
                let output = self.layers.control_review(control, self.environment.now);
                return self.take(output);
            }
            (ReviewIntent::Start, _) if session.is_over() => (Subject::Own, session.record().clone()),
            (_, None) => return,
            (ReviewIntent::Start | ReviewIntent::WatchGhost, _) if !session.is_over() => {
                return self.update_layers(LayerIntent::Open(Dialog::Spoiler));
            }
            (_, Some(ghost)) => (Subject::Ghost, ghost),
        };
        if let Some(layout) = session.layout().cloned() {
            let path = self.statistics.paths.of(session).filter(|_| matches!(subject, Subject::Own)).cloned();
            self.with_play(|play, _| play.show_mines());
            let output = self.layers.start_review(subject, record, layout, path);
            self.take(output);
        }
    }

    pub(super) fn replay_file(&mut self, file: Box<FileGame>) {
        let (record, layout, path) = (file.record.clone(), file.layout.clone(), file.path.clone());
        let output = self.layers.start_review(Subject::File(file), record, layout, path);
        self.take(output);
    }

    /// A step of a file's replay shows its mines. The journal notes that as a game that was never played, which
    /// counts for nothing but marks every other game on those mines.
    pub(super) fn note_file_seen(&mut self) {
        let Some((file, first)) = self.displayed().file().and_then(|file| Some((file, file.record.first()?)))
        else {
            return;
        };
        let mut seen = Session::opened(
            self.environment.fresh_id,
            file.record.board,
            first,
            &file.layout,
            Origin::Shared.into(),
        );
        seen.was_shown_mines = true;
        if !self.journal.has_seen_file(file.record.board) {
            self.journal.record(GameRecord::of(&seen, None, self.storage.tab()), self.environment);
            let marked = self.play.mark_if_mines_known(&self.journal, true);
            if self.is_recorded() {
                self.take(marked);
            }
        }
    }
}
