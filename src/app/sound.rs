//! The short tones that go with events. They repeat what is shown or spoken, and tell nothing more.

// A new event of these parts must be given a tone, or be named as having none.
#![deny(clippy::wildcard_enum_match_arm)]

use std::cmp::Ordering;

use super::coach::CoachEvent;
use super::cursor::CursorEvent;
use super::gesture::NoChange;
use super::lesson::{LessonEvent, Prompt};
use super::model::{Event, Model};
use super::opening::OpeningEvent;
use super::play::PlayEvent;
use super::race::{RaceEvent, RaceNews};
use super::review::ReviewEvent;
use super::session::Change;
use super::settings::{Setting, SettingsEvent, Switch};
use crate::game::Face;

/// Semitones above middle C.
type Pitches = &'static [i8];

const LOUDEST: f32 = 0.6;
const SILENCE: Pitches = &[];
const NO: Pitches = &[-5, -5];
/// The major scale, from a blank to an 8.
const NUMBERS: Pitches = &[0, 2, 4, 5, 7, 9, 11, 12, 14];

/// Notes to play one after another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub pitches: Pitches,
    /// From -1 at the first column to 1 at the last.
    pub pan: f32,
    pub gain: f32,
}

/// The cues for one intent's events, in order.
pub fn cues(events: &[Event], model: &Model) -> Vec<Cue> {
    if !model.settings.is_on(Switch::Sound) {
        return Vec::new();
    }
    let (game, cursor) = model.board();
    let pan = 2.0 * f32::from(cursor.column) / f32::from(game.size().width() - 1) - 1.0;
    // The ear hears a square as even steps.
    let gain = LOUDEST * (f32::from(model.settings.volume_percent()) / 100.0).powi(2);
    events
        .iter()
        .map(pitches)
        .filter(|pitches| !pitches.is_empty())
        .map(|pitches| Cue { pitches, pan, gain })
        .collect()
}

fn pitches(event: &Event) -> Pitches {
    match event {
        Event::Play(event) => play(event),
        Event::Cursor(CursorEvent::Moved(_, Face::Open(number))) => &NUMBERS[usize::from(*number)..][..1],
        Event::Cursor(CursorEvent::ReachedEdge(_)) => &[-8],
        Event::Cursor(CursorEvent::NoHiddenCell) => NO,
        Event::Cursor(CursorEvent::Moved(..) | CursorEvent::FoundMove(_) | CursorEvent::Read(_)) => SILENCE,
        Event::Lesson(event) => lesson(event),
        Event::Race(RaceEvent::News(RaceNews::Lead(Ordering::Greater), _)) => &[7, 12, 19],
        Event::Race(RaceEvent::News(RaceNews::Lead(_), _)) => &[19, 12, 7],
        Event::Coach(
            CoachEvent::Slipped { .. }
            | CoachEvent::NoGameForHint
            | CoachEvent::NoMinesToExplain
            | CoachEvent::NoOddsHere,
        )
        | Event::Opening(OpeningEvent::AlreadyOnBoard | OpeningEvent::NoCodeTyped)
        | Event::Review(ReviewEvent::TakesNoPress) => NO,
        Event::Settings(SettingsEvent::Changed(Setting::VolumePercent(_))) => &[12],
        // Sound is for the board. The rest has words alone.
        Event::Race(_)
        | Event::Coach(_)
        | Event::Opening(_)
        | Event::Review(_)
        | Event::Job(_)
        | Event::Sharing(_)
        | Event::Settings(_)
        | Event::Translation(_)
        | Event::Journal(_)
        | Event::Statistics(_)
        | Event::Later(_)
        | Event::Backup(_)
        | Event::Storage(_)
        | Event::NewRelease => SILENCE,
    }
}

fn play(event: &PlayEvent) -> Pitches {
    match event {
        PlayEvent::Moved(Change::Flagged { .. } | Change::FlaggedAround { .. }) => &[19, 24],
        PlayEvent::Moved(Change::Unflagged { .. } | Change::Questioned { .. }) => &[24, 19],
        PlayEvent::Moved(Change::OpenedOne(_) | Change::OpenedAround { .. } | Change::OpenedMany { .. }) => {
            &[16]
        }
        PlayEvent::Won { .. } => &[12, 16, 19, 24],
        PlayEvent::Lost(_) => &[3, 0, -6, -12],
        PlayEvent::Unchanged(reason) => no_change(*reason),
        PlayEvent::StillDealing
        | PlayEvent::StillWaiting
        | PlayEvent::BackWouldLeave
        | PlayEvent::StillPaused
        | PlayEvent::NothingToPause => NO,
        PlayEvent::RecordChanged
        | PlayEvent::Dealing
        | PlayEvent::NoBoard(_)
        | PlayEvent::Paused
        | PlayEvent::Resumed
        | PlayEvent::BestTimeForfeited
        | PlayEvent::BoardChanged(_)
        | PlayEvent::Guided { .. }
        | PlayEvent::WonByLogic
        | PlayEvent::KeptAsLastGame
        | PlayEvent::LastGameDropped
        | PlayEvent::TakenOver => SILENCE,
    }
}

fn lesson(event: &LessonEvent) -> Pitches {
    match event {
        LessonEvent::Prompted(Prompt::Right { .. }) => &[12, 19],
        LessonEvent::Unchanged(reason) => no_change(*reason),
        LessonEvent::Prompted(Prompt::Refuted { .. } | Prompt::Riskier { .. })
        | LessonEvent::NoMistakes(_)
        | LessonEvent::NoPosition
        | LessonEvent::FlagIsProved
        | LessonEvent::AlreadyAnswered
        | LessonEvent::NothingFollows => NO,
        LessonEvent::Prompted(_)
        | LessonEvent::Started(_)
        | LessonEvent::MistakesFound { .. }
        | LessonEvent::FlagIsBeside
        | LessonEvent::Done(_)
        | LessonEvent::Left { .. } => SILENCE,
    }
}

fn no_change(reason: NoChange) -> Pitches {
    if matches!(reason, NoChange::AskFirst | NoChange::ChordOnHiddenCell) { SILENCE } else { NO }
}
