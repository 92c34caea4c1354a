//! Going into a lesson and coming back.

use super::{Activity, Context, PlainMove, Play, Session, press};
use crate::app::command::Command;
use crate::app::event::{Decline, Event};
use crate::app::intent::Gesture;
use crate::app::jobs::{Job, JobKind, Played, Puzzle};
use crate::app::learn::{Lesson, Pattern, Topic, Way};
use crate::app::turn::Turn;
use crate::game::Move;
use crate::grid::Cell;
use crate::record::Mark;

/// How many of the latest losses My mistakes looks through.
const RECENT_LOSSES: usize = 30;

impl Play {
    pub fn lesson(&self) -> Option<&Lesson> {
        match &self.activity {
            Activity::Learning { lesson, .. } => Some(lesson),
            _ => None,
        }
    }

    pub(in crate::app) fn lesson_mut(&mut self) -> Option<&mut Lesson> {
        match &mut self.activity {
            Activity::Learning { lesson, .. } => Some(lesson),
            _ => None,
        }
    }

    /// The board stays as it is until the lesson's first position is there.
    pub(in crate::app) fn learn(&mut self, topic: Topic, context: Context<'_>, turn: &mut Turn) {
        let seed = turn.world.fresh_code.bits();
        match topic {
            Topic::Basics => {
                turn.emit(Event::LessonStarted(topic));
                let lesson = Lesson::basics(Way::of(turn.world.device, context.settings), turn);
                self.cover_with(lesson, turn);
            }
            Topic::Pattern(pattern) => turn.start_job(Job::Practice { pattern, seed }),
            Topic::Mistakes => {
                let losses =
                    context.journal.latest_losses().take(RECENT_LOSSES).filter_map(Session::from_record);
                let played =
                    |game: Session| Some(Played::new(game.record(), game.game().layout()?, usize::MAX));
                turn.start_job(Job::Mistakes { games: losses.filter_map(played).collect(), seed });
            }
            Topic::ReplayStep => {
                self.review().iter().for_each(|review| turn.start_job(Job::TryAgain(review.so_far())))
            }
        }
    }

    pub(in crate::app) fn take_puzzles(
        &mut self,
        topic: Topic,
        puzzles: Vec<Puzzle>,
        context: Context<'_>,
        turn: &mut Turn,
    ) {
        if puzzles.is_empty() {
            return turn.emit(Event::Declined(match topic {
                Topic::Mistakes => Decline::NoMistakes,
                _ => Decline::NoPosition,
            }));
        }
        let goes_on = |lesson: &&mut Lesson| lesson.topic() == topic && matches!(topic, Topic::Pattern(_));
        if let Some(lesson) = self.lesson_mut().filter(goes_on) {
            return lesson.take_puzzles(puzzles, turn);
        }
        turn.emit(Event::LessonStarted(topic));
        if topic == Topic::Mistakes {
            turn.emit(Event::MistakesFound { games: puzzles.len(), costliest: costliest(&puzzles) });
        }
        let lesson = Lesson::of_puzzles(topic, puzzles, Way::of(turn.world.device, context.settings), turn);
        self.cover_with(lesson, turn);
    }

    /// A running game is paused, as it is under a replay.
    fn cover_with(&mut self, lesson: Lesson, turn: &mut Turn) {
        self.uncover();
        self.stop_dealing();
        self.awaited = None;
        turn.cancel_job(JobKind::Deal);
        if let Activity::Reviewing(review) = &mut self.activity {
            review.stop();
        } else if self.game.clock().is_running() {
            turn.events.extend(self.game.has_best_time_at_stake().then_some(Event::BestTimeForfeited));
            self.game.stop_clock(turn.world.now);
            self.mark(Mark::Paused, turn);
            self.activity = Activity::Paused;
        }
        let covered = Box::new(std::mem::replace(&mut self.activity, Activity::Playing));
        self.activity = Activity::Learning { lesson: Box::new(lesson), covered };
        turn.command(Command::FocusCursor);
    }

    /// Goes back to what the board was doing before the lesson, if there is one.
    pub(super) fn uncover(&mut self) {
        if let Activity::Learning { covered, .. } = &mut self.activity {
            self.activity = std::mem::replace(covered, Activity::Playing);
        }
    }

    pub(in crate::app) fn leave_lesson(&mut self, turn: &mut Turn) {
        if self.lesson().is_some() {
            self.uncover();
            turn.command(if self.is_paused() { Command::ShowBoard } else { Command::FocusCursor });
            turn.emit(Event::LessonLeft { is_in_review: self.review().is_some() });
        }
    }

    pub(super) fn press_in_lesson(
        &mut self,
        gesture: Gesture,
        cell: Cell,
        context: Context<'_>,
        turn: &mut Turn,
    ) {
        let (settings, flags_around) = (context.settings, self.flags_around(gesture, cell, context.settings));
        let Some(lesson) = self.lesson_mut() else { return };
        let action = match (lesson.prompt().is_answered(), gesture) {
            // The keyboard goes on from where it is. A finger might do so by a slip.
            (true, Gesture::Open) => return lesson.go_on(turn),
            (true, _) => return turn.emit(Event::Declined(Decline::Answered)),
            _ if flags_around => {
                PlainMove::mines_round(lesson.game(), cell, turn).map(|mines| Move::Flag(mines[0]))
            }
            _ => press::interpret(gesture, cell, lesson.game().face(cell).is_open(), settings, turn),
        };
        if let Some(action) = action {
            lesson.play(action, Way::of(turn.world.device, settings), turn);
        }
    }
}

/// The pattern that the most puzzles turn on, and how many do.
fn costliest(puzzles: &[Puzzle]) -> Option<(Pattern, usize)> {
    let games = |pattern| puzzles.iter().filter(|puzzle| puzzle.answer.pattern == Some(pattern)).count();
    let counts = Pattern::ALL.into_iter().rev().map(|pattern| (pattern, games(pattern)));
    counts.max_by_key(|&(_, games)| games).filter(|&(_, games)| games > 0)
}
