//! The message for each event.

// A new event must be given its words, or be named as having none.
#![deny(clippy::wildcard_enum_match_arm)]

use super::message::Message;
use super::{
    coach, cursor, files, lessons, opening, play, race, reading, review, sharing, statistics, storage,
};
use crate::app::catalogue::Medium;
use crate::app::cursor::CursorEvent;
use crate::app::jobs::JobEvent;
use crate::app::journal::JournalEvent;
use crate::app::model::{Event, LaterEvent};
use crate::app::output::JobKind;
use crate::app::settings::SettingsEvent;
use crate::app::translation::TranslationEvent;
use crate::t;

/// It gives `None` for an event that only the model's own parts follow.
pub(super) type EventWording = fn(&Event, Medium) -> Option<Message>;

/// The words of every event. Only the later part of the page has this.
pub(super) fn any_message(event: &Event, medium: Medium) -> Option<Message> {
    match event {
        Event::Coach(event) => coach::message(event, medium),
        Event::Cursor(CursorEvent::Read(read)) => Some(reading::message(read)),
        Event::Race(event) => race::message(event),
        Event::Sharing(event) => sharing::message(event),
        Event::Review(event) => Some(review::message(event, medium)),
        Event::Lesson(event) => lessons::message(event, medium),
        Event::Backup(event) => Some(storage::backup(*event)),
        Event::Storage(event) => storage::message(*event),
        Event::Journal(JournalEvent::Reset(category)) => Some(storage::reset(*category)),
        Event::Statistics(event) => Some(statistics::message(*event)),
        Event::Opening(opened) => files::message(opened).or_else(|| first_message(event, medium)),
        Event::Play(_)
        | Event::Cursor(_)
        | Event::Job(_)
        | Event::Settings(_)
        | Event::Translation(_)
        | Event::Later(_)
        | Event::NewRelease => first_message(event, medium),
    }
}

/// The words of what can happen before the later part has come.
pub(super) fn first_message(event: &Event, medium: Medium) -> Option<Message> {
    Some(match event {
        Event::Play(event) => play::message(event, medium)?,
        Event::Cursor(event) => cursor::message(event, medium)?,
        Event::Opening(event) => opening::message(event, medium)?,
        Event::Job(event) => job(*event, medium)?,
        Event::Later(LaterEvent::Awaited) => Message::shown(t!("later-awaited")),
        Event::Later(LaterEvent::Failed) => Message::news(t!("later-failed")),
        Event::NewRelease => Message::addition(t!("new-release")).or_in_dialog(),
        Event::Settings(SettingsEvent::TouchReaderModeOn) => Message::shown(t!("touch-reader-on")),
        Event::Translation(TranslationEvent::Failed(language)) => {
            Message::addition(t!("language-failed", language = language.name.to_owned())).or_in_dialog()
        }
        Event::Settings(SettingsEvent::Changed(_) | SettingsEvent::Renamed | SettingsEvent::KeysMoved)
        | Event::Translation(TranslationEvent::Changed)
        | Event::Later(LaterEvent::Arrived) => return None,
        // `any_message` has these.
        Event::Coach(_)
        | Event::Race(_)
        | Event::Sharing(_)
        | Event::Review(_)
        | Event::Lesson(_)
        | Event::Backup(_)
        | Event::Storage(_)
        | Event::Statistics(_)
        | Event::Journal(_) => {
            return None;
        }
    })
}

fn job(event: JobEvent, medium: Medium) -> Option<Message> {
    use JobKind::{Audit, Deal, Findings, Hint, Lesson, Loss, Odds, Ruling, Waits};
    Some(match event {
        JobEvent::Slow(Deal) => Message::shown(t!("busy-dealing")),
        JobEvent::Slow(Hint) => Message::shown(t!("busy-hint")),
        JobEvent::Slow(Odds) => Message::shown(t!("busy-odds")),
        JobEvent::Slow(Lesson) => Message::shown(t!("busy-lesson")).or_in_dialog(),
        JobEvent::Slow(Ruling) => Message::shown(t!("busy-ruling")),
        JobEvent::Slow(Loss(_) | Findings | Audit(_) | Waits) | JobEvent::Failed(Audit(_) | Waits) => {
            return None;
        }
        JobEvent::Failed(Deal | Hint | Odds) => {
            Message::shown(t!(medium; "solver-failed")).or_in_cell_dialog()
        }
        JobEvent::Failed(Lesson) => Message::shown(t!("solver-failed-to-teach")).or_in_dialog(),
        JobEvent::Failed(Ruling) => Message::declined(t!("solver-failed-to-rule")),
        JobEvent::Failed(Loss(_)) => Message::addition(t!("solver-failed-to-judge")),
        JobEvent::Failed(Findings) => Message::news(t!("solver-failed-to-judge")),
    })
}
