//! The replay or the lesson that covers the game.

use crate::app::course::Topic;
use crate::app::displayed::Displayed;
use crate::app::lesson::Prompt;
use crate::app::model::Model;
use crate::app::review::{MarkedSteps, Speed};
use crate::app::text::files;

#[derive(Clone, Debug, PartialEq)]
pub struct ReviewView {
    pub step: usize,
    pub steps: usize,
    pub speed: Speed,
    pub is_playing: bool,
    pub marked_steps: Option<MarkedSteps>,
    pub shows_odds: bool,
    /// Whether the position to try is the one before the step on show.
    pub tries_position_before: bool,
}

impl ReviewView {
    pub(super) fn of(model: &Model) -> Option<Self> {
        model.layers.review().map(|review| Self {
            step: review.step(),
            steps: review.steps(),
            speed: review.speed(),
            is_playing: review.due().is_some(),
            marked_steps: review.marked_steps(),
            shows_odds: model.coach.shows_odds(),
            tries_position_before: review.tries_position_before(),
        })
    }
}

/// The file whose replay is on show.
#[derive(Clone, Debug, PartialEq)]
pub struct FileView {
    /// Who played it, and how it went.
    pub description: String,
    /// The 3BV solved a second, in hundredths.
    pub rate: Option<u32>,
    pub can_be_raced: bool,
    /// The time to beat, where it differs from the file's own.
    pub race_millis: Option<u32>,
}

impl FileView {
    pub(super) fn of(model: &Model) -> Option<Self> {
        let Displayed::File(file) = model.displayed() else { return None };
        Some(Self {
            description: files::game(file),
            rate: file.summary.rate(),
            can_be_raced: file.race_score().is_some(),
            race_millis: file.race_score().and(file.summary.other_race_millis()),
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct LessonView {
    pub topic: Topic,
    pub prompt: Prompt,
    pub solved: usize,
    pub has_more: bool,
}

impl LessonView {
    pub(super) fn of(model: &Model) -> Option<Self> {
        model.layers.lesson().map(|lesson| Self {
            topic: lesson.topic(),
            prompt: lesson.prompt().clone(),
            solved: lesson.solved(),
            has_more: lesson.has_more(),
        })
    }
}
