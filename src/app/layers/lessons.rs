//! Starting a lesson, and passing presses and the worker's answers to it.

use super::{Context, Layer, Layers};
use crate::app::controls::Controls;
use crate::app::course::Topic;
use crate::app::gesture::{self, Gesture, Meaning};
use crate::app::journal::GameRecord;
use crate::app::lesson::{Lesson, LessonEvent, NoMistakes};
use crate::app::output::{FocusTarget, JobKind, Output};
use crate::game::Move;
use crate::grid::Cell;
use crate::tutor::{Job, Marking, Played, Puzzle};

/// How many of the latest losses My mistakes looks through.
const RECENT_LOSSES: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LessonIntent {
    Start(Topic),
    /// The next position, or the same one after a wrong answer.
    GoOn,
    ShowAnswer,
}

impl Context<'_> {
    fn controls(self) -> Controls {
        Controls::of(self.environment.device, self.settings)
    }

    fn seed(self) -> u64 {
        self.environment.fresh_code.bits()
    }
}

impl Layers {
    fn lesson_mut(&mut self) -> Option<&mut Lesson> {
        if let Layer::Lesson(lesson) = self.with_board_mut()? { Some(lesson) } else { None }
    }

    pub(in crate::app) fn follow_controls(&mut self, context: Context<'_>) -> Output<LessonEvent> {
        self.lesson_mut().map(|lesson| lesson.follow_controls(context.controls())).unwrap_or_default()
    }

    pub(in crate::app) fn update_lesson(
        &mut self,
        intent: LessonIntent,
        context: Context<'_>,
    ) -> Output<LessonEvent> {
        match (intent, self.lesson_mut()) {
            (LessonIntent::Start(topic), _) => self.learn(topic, context),
            (_, None) => Output::default(),
            (LessonIntent::GoOn, Some(lesson)) => {
                let (topic, output) = (lesson.topic(), lesson.go_on(context.seed()));
                self.awaited_lesson = Some(topic);
                output
            }
            (LessonIntent::ShowAnswer, Some(lesson)) => lesson.show_answer(),
        }
    }

    /// The board stays as it is until the lesson's first position is there.
    fn learn(&mut self, topic: Topic, context: Context<'_>) -> Output<LessonEvent> {
        let seed = context.seed();
        let job = match (topic, self.review()) {
            (Topic::Basics, _) => return self.start_lesson(Lesson::basics(context.controls())),
            (Topic::Pattern(pattern), _) => Job::Practice { pattern, seed },
            (Topic::Mistakes, _) => {
                let losses = context.journal.latest_losses().take(RECENT_LOSSES);
                let games: Vec<Played> = losses.filter_map(GameRecord::played).collect();
                if games.is_empty() {
                    let had_losses = context.journal.latest_losses().next().is_some()
                        || context.journal.has_unrecorded_losses();
                    let why = if had_losses { NoMistakes::NotKept } else { NoMistakes::NoLosses };
                    return Output::event(LessonEvent::NoMistakes(why));
                }
                Job::Mistakes { games, seed }
            }
            (Topic::ReplayStep, Some(review)) => Job::TryAgain(review.to_try()),
            (Topic::ReplayStep, None) => return Output::default(),
        };
        self.awaited_lesson = Some(topic);
        Output::job(JobKind::Lesson, job)
    }

    pub(in crate::app) fn take_puzzles(
        &mut self,
        puzzles: Vec<Puzzle>,
        context: Context<'_>,
    ) -> Output<LessonEvent> {
        match (self.awaited_lesson.take(), self.lesson_mut()) {
            (None, _) => Output::default(),
            (Some(Topic::Mistakes), _) if puzzles.is_empty() => {
                Output::event(LessonEvent::NoMistakes(NoMistakes::NoBetterMove))
            }
            _ if puzzles.is_empty() => Output::event(LessonEvent::NoPosition),
            (Some(topic @ Topic::Pattern(_)), Some(lesson)) if lesson.topic() == topic => {
                lesson.take_puzzles(puzzles)
            }
            (Some(topic), _) => self.start_lesson(Lesson::of_puzzles(topic, puzzles, context.controls())),
        }
    }

    fn start_lesson(&mut self, (lesson, output): (Lesson, Output<LessonEvent>)) -> Output<LessonEvent> {
        let started = Output::event(LessonEvent::Started(lesson.topic()));
        if let Some(review) = self.any_review() {
            review.stop();
        }
        // The lesson goes over a replay, and under a dialog that was opened while it was on its way.
        let beneath = self.split_off_review();
        self.stack.retain(|layer| matches!(layer, Layer::Dialog(dialog) if !dialog.offers_lessons()));
        self.stack.splice(..0, beneath.into_iter().chain([Layer::Lesson(Box::new(lesson))]));
        started.and(output).focusing(FocusTarget::FocusCursor)
    }

    pub(in crate::app) fn take_marking(&mut self, action: Move, marking: Marking) -> Output<LessonEvent> {
        self.lesson_mut().map(|lesson| lesson.take_marking(action, marking)).unwrap_or_default()
    }

    pub(in crate::app) fn press_in_lesson(
        &mut self,
        gesture: Gesture,
        cell: Cell,
        context: Context<'_>,
    ) -> Output<LessonEvent> {
        let Some(lesson) = self.lesson_mut() else { return Output::default() };
        match (
            lesson.prompt().is_answered(),
            gesture::meaning(gesture, cell, lesson.game(), context.settings),
        ) {
            // The keyboard goes on from where it is. A finger might do so by a slip.
            (true, _) if gesture == Gesture::Open => self.update_lesson(LessonIntent::GoOn, context),
            (true, _) => Output::event(LessonEvent::AlreadyAnswered),
            (false, Err(reason)) => Output::event(LessonEvent::Unchanged(reason)),
            (false, Ok(Meaning::Move(action))) => lesson.play(action, context.controls()),
            (false, Ok(Meaning::FlagAround(mines))) => lesson.play(Move::Flag(mines[0]), context.controls()),
        }
    }
}
