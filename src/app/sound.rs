//! The short tones that go with events. They repeat what is shown or spoken, and tell nothing more.

use std::cmp::Ordering;

use super::event::Event;
use super::learn::Prompt;
use super::model::Model;
use super::play::Change;
use super::race::RaceNews;
use super::settings::Switch;
use crate::game::Face;

/// The major scale, from a blank to an 8.
const NUMBER_PITCHES: [i8; 9] = [0, 2, 4, 5, 7, 9, 11, 12, 14];

/// Notes to play one after another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    /// Semitones above middle C.
    pub pitches: &'static [i8],
    /// From -1 at the first column to 1 at the last.
    pub pan: f32,
}

/// The cues for one turn, in order.
pub fn cues(events: &[Event], model: &Model) -> Vec<Cue> {
    if !model.settings().is_on(Switch::Sound) {
        return Vec::new();
    }
    let (game, cursor) = (model.play().cells_on_show(), model.play().cursor());
    let pan = 2.0 * f32::from(cursor.column) / f32::from(game.size().width() - 1) - 1.0;
    events.iter().filter_map(|event| Some(Cue { pitches: pitches(event, game.face(cursor))?, pan })).collect()
}

fn pitches(event: &Event, under_cursor: Face) -> Option<&'static [i8]> {
    Some(match (event, under_cursor) {
        (Event::CursorMoved, Face::Open(number)) => &NUMBER_PITCHES[usize::from(number)..][..1],
        (Event::Moved(Change::Flagged { .. } | Change::FlaggedAround { .. }), _) => &[19, 24],
        (Event::Moved(Change::Unflagged { .. } | Change::Questioned { .. }), _) => &[24, 19],
        (Event::Moved(_), _) => &[16],
        (Event::Prompted(Prompt::Right { .. }), _) => &[12, 19],
        (
            Event::Refused(_)
            | Event::Declined(_)
            | Event::Prompted(Prompt::Refuted { .. } | Prompt::Riskier { .. }),
            _,
        ) => &[-5, -5],
        (Event::ReachedEdge(_), _) => &[-8],
        (Event::Won { .. }, _) => &[12, 16, 19, 24],
        (Event::Lost(_), _) => &[3, 0, -6, -12],
        (Event::RaceNews(RaceNews::Lead(Ordering::Greater)), _) => &[7, 12, 19],
        (Event::RaceNews(RaceNews::Lead(_)), _) => &[19, 12, 7],
        _ => return None,
    })
}
