//! Whatever covers the game: a replay, a lesson, or a lesson over a replay. Each has its own cells and
//! cursor, and none can change the game.

pub mod lesson;
pub mod review;

use lesson::{Controls, Lesson, LessonEvent, NoMistakes};
use review::{Control, Review, ReviewEvent, Subject};

use super::cell_view::CellView;
use super::clock::Instant;
use super::course::Topic;
use super::environment::Environment;
use super::gesture::{self, Gesture, Meaning};
use super::journal::{GameRecord, Journal};
use super::output::{FocusTarget, JobKind, Output};
use super::settings::Settings;
use crate::game::{Game, Move};
use crate::grid::Cell;
use crate::layout::Layout;
use crate::record::{PointerPath, Record};
use crate::tutor::{Explanation, Finding, Job, Marking, Pattern, Played, Puzzle};

/// How many of the latest losses My mistakes looks through.
const RECENT_LOSSES: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReviewIntent {
    /// The player's own game once it is over, and before that the ghost's.
    Start,
    WatchGhost,
    /// The player has been warned that this shows the mines.
    WatchGhostAnyway,
    Control(Control),
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LessonIntent {
    Start(Topic),
    /// The next position, or the same one after a wrong answer.
    GoOn,
    ShowAnswer,
    Leave,
}

/// What a lesson reads and never changes.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub journal: &'a Journal,
    pub settings: &'a Settings,
    pub environment: Environment,
}

impl Context<'_> {
    fn controls(self) -> Controls {
        Controls::of(self.environment.device, self.settings)
    }

    fn seed(self) -> u64 {
        self.environment.fresh_code.bits()
    }
}

#[derive(Debug, Default)]
pub struct Overlay {
    review: Option<Review>,
    lesson: Option<Lesson>,
    /// The topic that the worker was last asked to find positions for.
    asked: Option<Topic>,
}

impl Overlay {
    pub fn is_open(&self) -> bool {
        self.review.is_some() || self.lesson.is_some()
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        self.lesson.as_ref()
    }

    /// The replay, unless a lesson is over it.
    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref().filter(|_| self.lesson.is_none())
    }

    fn review_mut(&mut self) -> Option<&mut Review> {
        self.review.as_mut().filter(|_| self.lesson.is_none())
    }

    /// The cells on top, with their cursor.
    pub(super) fn board(&self) -> Option<(&Game, Cell)> {
        let of_lesson = self.lesson().map(|lesson| (lesson.game(), lesson.cursor()));
        of_lesson.or_else(|| self.review().map(|review| (review.game(), review.cursor())))
    }

    pub(super) fn set_cursor(&mut self, cell: Cell) {
        self.lesson.iter_mut().for_each(|lesson| lesson.set_cursor(cell));
        self.review_mut().into_iter().for_each(|review| review.set_cursor(cell));
    }

    pub(super) fn cells(&self) -> Option<Vec<CellView>> {
        let mut cells: Vec<CellView> = self.board()?.0.faces().iter().copied().map(CellView::plain).collect();
        self.lesson().inspect(|lesson| lesson.draw(&mut cells));
        self.review().inspect(|review| review.draw(&mut cells));
        Some(cells)
    }

    /// The pattern that the explanation on top uses.
    pub(super) fn pattern(&self) -> Option<Pattern> {
        self.lesson().map_or_else(|| self.review()?.judgement()?.explanation.pattern, Lesson::pattern)
    }

    /// The explanation whose marks are on top.
    pub(super) fn explanation(&self) -> Option<&Explanation> {
        self.lesson().map_or_else(|| Some(&self.review()?.judgement()?.explanation), |it| it.prompt().marks())
    }

    pub(super) fn follow_controls(&mut self, context: Context<'_>) -> Output<LessonEvent> {
        self.lesson.as_mut().map(|lesson| lesson.follow_controls(context.controls())).unwrap_or_default()
    }

    /// Goes without a word, as when another game takes the board.
    pub(super) fn close(&mut self) -> Output<ReviewEvent> {
        *self = Self::default();
        Output::default().cancelling(JobKind::Findings)
    }

    pub(super) fn start_review(
        &mut self,
        subject: Subject,
        record: Record,
        layout: Layout,
        path: Option<PointerPath>,
    ) -> Output<ReviewEvent> {
        let (review, output) = Review::start(subject, record, layout, path);
        *self = Self { review: Some(review), ..Self::default() };
        output
    }

    pub(super) fn control_review(&mut self, control: Control, now: Instant) -> Output<ReviewEvent> {
        self.review_mut().map(|review| review.control(control, now)).unwrap_or_default()
    }

    pub(super) fn advance_review(&mut self, now: Instant) -> Output<ReviewEvent> {
        self.review_mut().map(|review| review.advance(now)).unwrap_or_default()
    }

    /// A replay under a lesson keeps them, and says nothing.
    pub(super) fn take_findings(&mut self, findings: Vec<Finding>) -> Output<ReviewEvent> {
        let output = self.review.as_mut().map(|review| review.take_findings(findings));
        output.filter(|_| self.lesson.is_none()).unwrap_or_default()
    }

    pub(super) fn leave_review(&mut self) -> Output<ReviewEvent> {
        if self.review.is_none() {
            return Output::default();
        }
        self.close().and(Output::event(ReviewEvent::Left))
    }

    pub(super) fn update_lesson(
        &mut self,
        intent: LessonIntent,
        context: Context<'_>,
    ) -> Output<LessonEvent> {
        match (intent, &mut self.lesson) {
            (LessonIntent::Start(topic), _) => self.learn(topic, context),
            (_, None) => Output::default(),
            (LessonIntent::GoOn, Some(lesson)) => {
                self.asked = Some(lesson.topic());
                lesson.go_on(context.seed())
            }
            (LessonIntent::ShowAnswer, Some(lesson)) => lesson.show_answer(),
            (LessonIntent::Leave, Some(_)) => {
                self.lesson = None;
                Output::event(LessonEvent::Left { is_in_review: self.review.is_some() })
            }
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
        self.asked = Some(topic);
        Output::job(JobKind::Lesson, job)
    }

    pub(super) fn take_puzzles(&mut self, puzzles: Vec<Puzzle>, context: Context<'_>) -> Output<LessonEvent> {
        match (self.asked.take(), &mut self.lesson) {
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
        self.review.iter_mut().for_each(Review::stop);
        self.lesson = Some(lesson);
        started.and(output).focusing(FocusTarget::FocusCursor)
    }

    pub(super) fn take_marking(&mut self, action: Move, marking: Marking) -> Output<LessonEvent> {
        self.lesson.as_mut().map(|lesson| lesson.take_marking(action, marking)).unwrap_or_default()
    }

    pub(super) fn press_in_lesson(
        &mut self,
        gesture: Gesture,
        cell: Cell,
        context: Context<'_>,
    ) -> Output<LessonEvent> {
        let Some(lesson) = &mut self.lesson else { return Output::default() };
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
