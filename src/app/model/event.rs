//! What happened. The other parts, the journal, the words and the sounds all follow from these.

use derive_more::From;

use super::LaterEvent;
use crate::app::backup::{BackupEvent, Unreadable};
use crate::app::coach::CoachEvent;
use crate::app::cursor::CursorEvent;
use crate::app::files::FileFault;
use crate::app::jobs::JobEvent;
use crate::app::journal::JournalEvent;
use crate::app::layers::LayerEvent;
use crate::app::lesson::LessonEvent;
use crate::app::opening::OpeningEvent;
use crate::app::play::PlayEvent;
use crate::app::race::RaceEvent;
use crate::app::review::ReviewEvent;
use crate::app::settings::SettingsEvent;
use crate::app::sharing::SharingEvent;
use crate::app::statistics::StatisticsEvent;
use crate::app::storage::StorageEvent;
use crate::app::translation::TranslationEvent;

#[derive(Clone, Debug, PartialEq, From)]
pub enum Event {
    Play(PlayEvent),
    Cursor(CursorEvent),
    Opening(OpeningEvent),
    Race(RaceEvent),
    Coach(CoachEvent),
    Review(ReviewEvent),
    Lesson(LessonEvent),
    Job(JobEvent),
    Sharing(SharingEvent),
    Settings(SettingsEvent),
    Translation(TranslationEvent),
    Journal(JournalEvent),
    Backup(BackupEvent),
    Storage(StorageEvent),
    Statistics(StatisticsEvent),
    Later(LaterEvent),
    #[from(skip)]
    NewRelease,
}

impl From<LayerEvent> for Event {
    fn from(event: LayerEvent) -> Self {
        match event {
            LayerEvent::Review(event) => event.into(),
            LayerEvent::Lesson(event) => event.into(),
        }
    }
}

impl Event {
    /// Whether one of the release's own files failed to load.
    pub fn is_failed_fetch(&self) -> bool {
        matches!(
            self,
            Self::Job(JobEvent::Failed(_))
                | Self::Later(LaterEvent::Failed)
                | Self::Translation(TranslationEvent::Failed(_))
                | Self::Opening(OpeningEvent::FileRefused(FileFault::ReaderNotLoaded))
                | Self::Backup(BackupEvent::Refused(Unreadable::ReaderNotLoaded))
        )
    }

    /// Whether it changes or hides the cells on show, so that a hint or a message about them no longer holds.
    pub fn outdates_advice(&self) -> bool {
        use PlayEvent::{BoardChanged, Lost, Moved, Paused, Won};
        matches!(
            self,
            Self::Play(Moved(_) | Won { .. } | Lost(_) | Paused | BoardChanged(_))
                | Self::Review(ReviewEvent::Started { .. } | ReviewEvent::Left)
                | Self::Lesson(LessonEvent::Started(_) | LessonEvent::Left { .. })
        )
    }
}
