//! The message for each event.

// A new event must be given its words, or be named as having none.
#![deny(clippy::wildcard_enum_match_arm)]

use super::message::Message;
use super::words::{self, sentences};
use super::{cursor, lessons, opening, play, race, review, sharing, storage};
use crate::app::catalogue::Medium;
use crate::app::coach::{CoachEvent, HintOffer};
use crate::app::jobs::JobEvent;
use crate::app::journal::JournalEvent;
use crate::app::model::Event;
use crate::app::output::JobKind;
use crate::app::race::RaceEvent;
use crate::app::settings::SettingsEvent;
use crate::app::translation::TranslationEvent;
use crate::t;

/// `None` for an event that only the model's own parts follow.
pub(super) fn message(event: &Event, medium: Medium) -> Option<Message> {
    Some(match event {
        Event::Play(event) => play::message(event, medium)?,
        Event::Cursor(event) => cursor::message(event)?,
        Event::Opening(event) => opening::message(event, medium)?,
        Event::Race(event) => racing(event)?,
        Event::Coach(event) => coach(event, medium)?,
        Event::Review(event) => review::message(event, medium),
        Event::Lesson(event) => lessons::message(event, medium)?,
        Event::Job(event) => job(*event, medium)?,
        Event::Sharing(event) => sharing::message(event)?,
        Event::Backup(event) => storage::backup(*event),
        Event::Storage(event) => storage::message(*event)?,
        Event::Journal(JournalEvent::Reset(category)) => {
            Message::shown(t!("history-is-reset", level = words::category(*category)))
        }
        Event::NewRelease => Message::addition(t!("new-release")).or_in_dialog(),
        Event::Settings(SettingsEvent::TouchReaderModeOn) => Message::shown(t!("touch-reader-on")),
        Event::Translation(TranslationEvent::Failed(language)) => {
            Message::addition(t!("language-failed", language = language.name.to_owned())).or_in_dialog()
        }
        Event::Settings(SettingsEvent::Changed(_) | SettingsEvent::Renamed)
        | Event::Translation(TranslationEvent::Changed) => return None,
    })
}

fn racing(event: &RaceEvent) -> Option<Message> {
    Some(match event {
        RaceEvent::Changed => return None,
        RaceEvent::Damaged(damage) => Message::shown(opening::damage(*damage)),
        RaceEvent::ResultsJoined => Message::shown(t!("results-joined")),
        RaceEvent::Standing(standing) => Message::spoken(race::spoken(standing)),
        RaceEvent::Status(standing) => Message::spoken(race::status(standing)),
        RaceEvent::News(news) => Message::news(race::news(news)),
    })
}

fn coach(event: &CoachEvent, medium: Medium) -> Option<Message> {
    Some(match event {
        CoachEvent::HintWarning => Message::shown(t!("hint-warning")),
        CoachEvent::HintShown { explanation, next } => {
            let next = next.filter(|_| medium == Medium::Ear).map(way_on);
            Message::shown(sentences([lessons::with_pattern(explanation, medium)].into_iter().chain(next)))
        }
        CoachEvent::OddsShown { is_exact: true } => Message::shown(t!("odds-exact")),
        CoachEvent::OddsShown { is_exact: false } => Message::shown(t!("odds-estimated")),
        CoachEvent::OddsHidden => Message::shown(t!("odds-hidden")),
        CoachEvent::LossJudged { judgement, is_displayed: true, .. } => {
            Message::news(lessons::with_pattern(&judgement.explanation, medium))
        }
        CoachEvent::LossJudged { is_displayed: false, .. } => return None,
        CoachEvent::NoGameForHint => Message::declined(t!("declined-hint")),
        CoachEvent::NoMinesToExplain => Message::declined(t!("declined-explain")),
        CoachEvent::NoOddsHere => Message::declined(t!("declined-odds")),
    })
}

fn way_on(offer: HintOffer) -> String {
    match offer {
        HintOffer::Move => t!("hint-way-to-move"),
        HintOffer::ExplainMines => t!("hint-way-to-mines"),
        HintOffer::NextMine => t!("hint-way-to-next-mine"),
        HintOffer::Odds => t!("hint-way-to-odds"),
    }
}

fn job(event: JobEvent, medium: Medium) -> Option<Message> {
    use JobKind::{Deal, Findings, Hint, Lesson, Loss, Odds};
    Some(match event {
        JobEvent::Slow(Deal) => Message::shown(t!("busy-dealing")),
        JobEvent::Slow(Hint) => Message::shown(t!("busy-hint")),
        JobEvent::Slow(Odds) => Message::shown(t!("busy-odds")),
        JobEvent::Slow(Lesson) => Message::shown(t!("busy-lesson")).or_in_dialog(),
        JobEvent::Slow(Loss(_) | Findings) => return None,
        JobEvent::Failed(Deal | Hint | Odds) => Message::shown(t!(medium; "solver-failed")),
        JobEvent::Failed(Lesson) => Message::shown(t!("solver-failed-to-teach")).or_in_dialog(),
        JobEvent::Failed(Loss(_) | Findings) => Message::news(t!("solver-failed-to-judge")),
    })
}
