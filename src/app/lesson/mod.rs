//! A lesson on the board, with its own cells and cursor so that the game behind it stays as it was.

mod basics;
mod prompt;

pub use basics::BasicStep;
pub use prompt::{Prompt, Tally};

use crate::app::cell_view::{self, CellView};
use crate::app::controls::Controls;
use crate::app::course::Topic;
use crate::app::gesture::NoChange;
use crate::app::output::{FocusTarget, JobKind, Output};
use crate::game::{Face, Game, Move, Outcome};
use crate::grid::Cell;
use crate::layout::Layout;
use crate::tutor::{Explanation, Job, Marking, Odds, Pattern, Puzzle};

/// The right answers that complete a pattern's lesson.
pub const TO_SOLVE: usize = 5;
/// A refuting layout's mines are spoken as far as this from the cell that was pressed.
const NEAR: u8 = 2;

#[derive(Clone, Debug, PartialEq)]
pub enum LessonEvent {
    Started(Topic),
    Prompted(Prompt),
    /// So many recent losses had a better move, and so many of them turned on one pattern.
    MistakesFound {
        games: usize,
        costliest: Option<(Pattern, usize)>,
    },
    Done(Topic),
    Left {
        is_in_review: bool,
    },

    NoMistakes(NoMistakes),
    /// The flag is right, but is not the move that was missed.
    FlagIsBeside,
    NoPosition,
    Unchanged(NoChange),
    FlagIsProved,
    AlreadyAnswered,
    NothingFollows,
}

/// Why My mistakes has nothing to try.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NoMistakes {
    NoLosses,
    NotKept,
    NoBetterMove,
}

/// How much of a puzzle's answer the player has been shown. Only one that had no help counts.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Help {
    None,
    Example,
    Answer,
}

#[derive(Debug)]
pub struct Lesson {
    topic: Topic,
    game: Game,
    cursor: Cell,
    prompt: Prompt,
    /// The one on the board, and those still to come.
    puzzles: Vec<Puzzle>,
    odds: Option<Odds>,
    help: Help,
    controls: Controls,
    solved: usize,
}

fn board(puzzle: &Puzzle, layout: &Layout, otherwise: &dyn Fn(Cell) -> Face) -> Option<Game> {
    Game::showing(layout, &|cell| match puzzle.position.number(cell) {
        Some(number) => Face::Open(number),
        None if puzzle.flags.contains(&cell) => Face::Flag,
        None => otherwise(cell),
    })
}

/// The pattern that the most puzzles turn on, and how many do.
fn costliest(puzzles: &[Puzzle]) -> Option<(Pattern, usize)> {
    let games = |pattern| puzzles.iter().filter(|puzzle| puzzle.answer.pattern == Some(pattern)).count();
    let counts = Pattern::ALL.into_iter().rev().map(|pattern| (pattern, games(pattern)));
    counts.max_by_key(|&(_, games)| games).filter(|&(_, games)| games > 0)
}

impl Lesson {
    pub(super) fn basics(controls: Controls) -> (Self, Output<LessonEvent>) {
        let mut lesson = Self::new(Topic::Basics, Vec::new(), controls);
        let output = lesson.ask_step(BasicStep::Open, false);
        (lesson, output)
    }

    /// `puzzles` is not empty.
    pub(super) fn of_puzzles(
        topic: Topic,
        puzzles: Vec<Puzzle>,
        controls: Controls,
    ) -> (Self, Output<LessonEvent>) {
        let found = (topic == Topic::Mistakes)
            .then(|| LessonEvent::MistakesFound { games: puzzles.len(), costliest: costliest(&puzzles) });
        let mut lesson = Self::new(topic, puzzles, controls);
        lesson.help = if matches!(topic, Topic::Pattern(_)) { Help::Example } else { Help::None };
        let output = Output::of(found).and(lesson.pose());
        (lesson, output)
    }

    fn new(topic: Topic, puzzles: Vec<Puzzle>, controls: Controls) -> Self {
        let (step, game) = (BasicStep::Open, basics::game());
        let prompt = Prompt::Basic { step, controls, marks: step.marks(), is_repeated: false };
        Self {
            topic,
            game,
            cursor: step.marks().focus,
            prompt,
            puzzles,
            odds: None,
            help: Help::None,
            controls,
            solved: 0,
        }
    }

    pub fn topic(&self) -> Topic {
        self.topic
    }

    pub fn prompt(&self) -> &Prompt {
        &self.prompt
    }

    pub fn solved(&self) -> usize {
        self.solved
    }

    /// Whether there is another position after this one.
    pub fn has_more(&self) -> bool {
        matches!(self.topic, Topic::Pattern(_)) || self.puzzles.len() > 1
    }

    /// The pattern of a position from the player's own game, once its answer is out.
    pub(super) fn pattern(&self) -> Option<Pattern> {
        let is_out = matches!(self.prompt, Prompt::Shown(..) | Prompt::Right { .. });
        self.puzzles.first().filter(|_| is_out && !matches!(self.topic, Topic::Pattern(_)))?.answer.pattern
    }

    pub(super) fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn cursor(&self) -> Cell {
        self.cursor
    }

    pub(super) fn set_cursor(&mut self, cell: Cell) {
        self.cursor = cell;
    }

    pub(super) fn draw(&self, cells: &mut [CellView]) {
        if let Some(marks) = self.prompt.marks() {
            cell_view::draw_marks(marks, cells, self.game.size());
        }
        if let Some(odds) = &self.odds {
            cell_view::draw_odds(odds, cells);
        }
    }

    fn say(&mut self, prompt: Prompt) -> Output<LessonEvent> {
        self.prompt = prompt.clone();
        Output::event(LessonEvent::Prompted(prompt))
    }

    fn ask_step(&mut self, step: BasicStep, is_repeated: bool) -> Output<LessonEvent> {
        self.say(Prompt::Basic { step, controls: self.controls, marks: step.marks(), is_repeated })
    }

    /// Says the prompt again, if it names a way of pressing that has changed.
    pub(super) fn follow_controls(&mut self, controls: Controls) -> Output<LessonEvent> {
        self.controls = controls;
        let mut prompt = self.prompt.clone();
        if let Prompt::Basic { controls: named, .. } | Prompt::Example(.., named) | Prompt::Shown(_, named) =
            &mut prompt
        {
            *named = controls;
        }
        if prompt == self.prompt { Output::default() } else { self.say(prompt) }
    }

    /// Puts the first of the puzzles on the board.
    fn pose(&mut self) -> Output<LessonEvent> {
        let puzzle = &self.puzzles[0];
        let Some(game) = board(puzzle, &puzzle.layout, &|_| Face::Hidden) else { return Output::default() };
        let question = |look| Prompt::Question { is_guess: puzzle.is_guess, look };
        let prompt = match (self.help, self.topic) {
            (Help::Example, Topic::Pattern(pattern)) => {
                Prompt::Example(pattern, puzzle.answer.clone(), self.controls)
            }
            (Help::Example | Help::Answer, _) => Prompt::Shown(puzzle.answer.clone(), self.controls),
            // Finding the pattern is the practice, so nothing points to it.
            (Help::None, Topic::Pattern(_)) => question(Explanation::new(Cell::default())),
            (Help::None, _) => question(puzzle.look.clone()),
        };
        (self.game, self.odds) = (game, None);
        self.cursor = prompt.marks().map_or(self.cursor, |marks| marks.focus);
        self.say(prompt).focusing(FocusTarget::FocusCursor)
    }

    pub(super) fn take_puzzles(&mut self, puzzles: Vec<Puzzle>) -> Output<LessonEvent> {
        (self.puzzles, self.help) = (puzzles, Help::None);
        self.pose()
    }

    /// After a right answer comes the next position, and after a wrong one the same again.
    pub(super) fn go_on(&mut self, seed: u64) -> Output<LessonEvent> {
        match (&self.prompt, self.topic) {
            (Prompt::Refuted { .. } | Prompt::Riskier { .. }, _) => {
                let (pressed, output) = (self.cursor, self.pose());
                if self.help == Help::None {
                    self.cursor = pressed;
                }
                output
            }
            (Prompt::Right { .. }, Topic::Pattern(pattern)) => {
                Output::job(JobKind::Lesson, Job::Practice { pattern, seed })
            }
            (Prompt::Basic { .. }, _) => Output::event(LessonEvent::AlreadyAnswered),
            (Prompt::Right { .. }, _) if self.has_more() => self.take_puzzles(self.puzzles[1..].to_vec()),
            _ => Output::event(LessonEvent::NothingFollows),
        }
    }

    pub(super) fn show_answer(&mut self) -> Output<LessonEvent> {
        if !matches!(self.prompt, Prompt::Question { .. }) {
            return self.say(self.prompt.clone());
        }
        self.help = Help::Answer;
        self.pose()
    }

    /// A press that the rules refuse is answered as in a game. Any other is the player's answer.
    pub(super) fn play(&mut self, action: Move, controls: Controls) -> Output<LessonEvent> {
        self.controls = controls;
        let mut tried = self.game.clone();
        let outcome = tried.play(action);
        match (&outcome, &self.prompt) {
            (Outcome::Refused(refusal), _) => {
                Output::event(LessonEvent::Unchanged(NoChange::Rules(*refusal)))
            }
            (_, &Prompt::Basic { step, .. }) => match step.after(action, &outcome, &tried) {
                Some(next) => {
                    self.game = tried;
                    let done = (next == BasicStep::Done).then_some(LessonEvent::Done(self.topic));
                    self.ask_step(next, false).and(Output::of(done))
                }
                None => self.ask_step(step, true),
            },
            (Outcome::Unflagged, _) => Output::event(LessonEvent::FlagIsProved),
            _ => {
                let action = outcome.opened().first().map_or(action, |&cell| Move::Open(cell));
                Output::job(JobKind::Lesson, Job::Mark { puzzle: Box::new(self.puzzles[0].clone()), action })
            }
        }
    }

    pub(super) fn take_marking(&mut self, action: Move, marking: Marking) -> Output<LessonEvent> {
        let cell = action.cell();
        let prompt = match marking {
            Marking::Right(reason) => {
                // The best guess in a game that was played may be a mine all the same.
                if !matches!(action, Move::Open(_)) || !self.puzzles[0].layout.is_mine(cell) {
                    self.game.play(action);
                }
                self.solved += usize::from(self.help == Help::None);
                Prompt::Right { reason, tally: self.tally() }
            }
            Marking::Beside => {
                self.game.play(action);
                self.puzzles[0].flags.push(cell);
                return Output::event(LessonEvent::FlagIsBeside);
            }
            Marking::Refuted { layout, disproof } => Prompt::Refuted {
                action,
                disproof,
                mines: layout.and_then(|layout| self.refute(cell, &layout)),
            },
            Marking::Riskier { odds, chosen, lowest } => {
                self.odds = Some(odds);
                Prompt::Riskier { chosen, lowest }
            }
        };
        let is_done = matches!(prompt, Prompt::Right { tally: Tally::Solved(TO_SOLVE), .. });
        Output::of(is_done.then_some(LessonEvent::Done(self.topic))).and(self.say(prompt))
    }

    fn tally(&self) -> Tally {
        match (self.topic, self.help) {
            (Topic::Pattern(_), Help::None) if self.solved <= TO_SOLVE => Tally::Solved(self.solved),
            (Topic::Pattern(_), Help::Answer) => Tally::NotCounted,
            _ if self.has_more() => Tally::Nothing,
            _ => Tally::Last,
        }
    }

    /// Shows `layout` as if the press on `pressed` had ended a game on it, and gives the mines near that.
    fn refute(&mut self, pressed: Cell, layout: &Layout) -> Option<Vec<Cell>> {
        self.game = board(&self.puzzles[0], layout, &|cell| match (cell == pressed, layout.is_mine(cell)) {
            (true, true) => Face::Exploded,
            (true, false) => Face::WrongFlag,
            (false, true) => Face::Mine,
            (false, false) => Face::Hidden,
        })?;
        let is_near_mine =
            |&cell: &Cell| self.game.face(cell) == Face::Mine && cell.distance(pressed) <= NEAR;
        Some(layout.size().cells().filter(is_near_mine).collect())
    }
}
