//! A lesson on the board, with its own cells and cursor so that the game behind it stays as it was.

use super::basics::{self, BasicStep, Way};
use super::{Pattern, Prompt, Tally, Topic};
use crate::app::cell_view::CellView;
use crate::app::command::Command;
use crate::app::event::{Decline, Event};
use crate::app::jobs::{Explanation, Job, Marking, Odds, Puzzle};
use crate::app::turn::Turn;
use crate::game::{Face, Game, Move, Outcome};
use crate::grid::Cell;
use crate::layout::Layout;

/// The right answers that complete a pattern's lesson.
pub const TO_SOLVE: usize = 5;
/// A refuting layout's mines are spoken as far as this from the cell that was pressed.
const NEAR: u8 = 2;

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
    way: Way,
    solved: usize,
}

fn board(puzzle: &Puzzle, layout: &Layout, otherwise: &dyn Fn(Cell) -> Face) -> Option<Game> {
    Game::showing(layout, &|cell| match puzzle.position.number(cell) {
        Some(number) => Face::Open(number),
        None if puzzle.flags.contains(&cell) => Face::Flag,
        None => otherwise(cell),
    })
}

impl Lesson {
    pub(in crate::app) fn basics(way: Way, turn: &mut Turn) -> Self {
        let mut lesson = Self::new(Topic::Basics, Vec::new(), way);
        lesson.ask_step(BasicStep::Open, way, false, turn);
        lesson
    }

    /// `puzzles` is not empty.
    pub(in crate::app) fn of_puzzles(topic: Topic, puzzles: Vec<Puzzle>, way: Way, turn: &mut Turn) -> Self {
        let mut lesson = Self::new(topic, puzzles, way);
        lesson.help = if matches!(topic, Topic::Pattern(_)) { Help::Example } else { Help::None };
        lesson.pose(turn);
        lesson
    }

    fn new(topic: Topic, puzzles: Vec<Puzzle>, way: Way) -> Self {
        let (step, game) = (BasicStep::Open, basics::game());
        let prompt = Prompt::Basic { step, way, marks: step.marks(), is_repeated: false };
        Self {
            topic,
            game,
            cursor: step.marks().focus,
            prompt,
            puzzles,
            odds: None,
            help: Help::None,
            way,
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
    pub(in crate::app) fn pattern(&self) -> Option<Pattern> {
        let is_out = matches!(self.prompt, Prompt::Shown(..) | Prompt::Right { .. });
        self.puzzles.first().filter(|_| is_out && !matches!(self.topic, Topic::Pattern(_)))?.answer.pattern
    }

    pub(in crate::app) fn game(&self) -> &Game {
        &self.game
    }

    pub(in crate::app) fn cursor(&self) -> Cell {
        self.cursor
    }

    pub(in crate::app) fn set_cursor(&mut self, cell: Cell) {
        self.cursor = cell;
    }

    pub(in crate::app) fn draw(&self, cells: &mut [CellView]) {
        self.prompt.marks().iter().for_each(|marks| marks.draw(cells, self.game.size()));
        self.odds.iter().for_each(|odds| odds.draw(cells));
    }

    fn say(&mut self, prompt: Prompt, turn: &mut Turn) {
        turn.emit(Event::Prompted(prompt.clone()));
        self.prompt = prompt;
    }

    fn ask_step(&mut self, step: BasicStep, way: Way, is_repeated: bool, turn: &mut Turn) {
        self.say(Prompt::Basic { step, way, marks: step.marks(), is_repeated }, turn);
    }

    /// Puts the first of the puzzles on the board.
    fn pose(&mut self, turn: &mut Turn) {
        let puzzle = &self.puzzles[0];
        let Some(game) = board(puzzle, &puzzle.layout, &|_| Face::Hidden) else { return };
        let question = |look| Prompt::Question { is_guess: puzzle.is_guess, look };
        let prompt = match (self.help, self.topic) {
            (Help::Example, Topic::Pattern(pattern)) => {
                Prompt::Example(pattern, puzzle.answer.clone(), self.way)
            }
            (Help::Example | Help::Answer, _) => Prompt::Shown(puzzle.answer.clone(), self.way),
            // Finding the pattern is the practice, so nothing points to it.
            (Help::None, Topic::Pattern(_)) => question(Explanation::new(Cell::default())),
            (Help::None, _) => question(puzzle.look.clone()),
        };
        (self.game, self.odds) = (game, None);
        self.cursor = prompt.marks().map_or(self.cursor, |marks| marks.focus);
        self.say(prompt, turn);
        turn.command(Command::FocusCursor);
    }

    pub(in crate::app) fn take_puzzles(&mut self, puzzles: Vec<Puzzle>, turn: &mut Turn) {
        (self.puzzles, self.help) = (puzzles, Help::None);
        self.pose(turn);
    }

    /// After a right answer comes the next position, and after a wrong one the same again.
    pub(in crate::app) fn go_on(&mut self, turn: &mut Turn) {
        match (&self.prompt, self.topic) {
            (Prompt::Refuted { .. } | Prompt::Riskier { .. }, _) => {
                let pressed = self.cursor;
                self.pose(turn);
                if self.help == Help::None {
                    self.cursor = pressed;
                }
            }
            (Prompt::Right { .. }, Topic::Pattern(pattern)) => {
                turn.start_job(Job::Practice { pattern, seed: turn.world.fresh_code.bits() });
            }
            (Prompt::Basic { .. }, _) => turn.emit(Event::Declined(Decline::Answered)),
            (Prompt::Right { .. }, _) if self.has_more() => {
                self.take_puzzles(self.puzzles[1..].to_vec(), turn)
            }
            _ => turn.emit(Event::Declined(Decline::LessonOver)),
        }
    }

    pub(in crate::app) fn show_answer(&mut self, turn: &mut Turn) {
        if matches!(self.prompt, Prompt::Question { .. }) {
            self.help = Help::Answer;
            self.pose(turn);
        } else {
            self.say(self.prompt.clone(), turn);
        }
    }

    /// A press that the rules refuse is answered as in a game. Any other is the player's answer.
    pub(in crate::app) fn play(&mut self, action: Move, way: Way, turn: &mut Turn) {
        self.way = way;
        let mut tried = self.game.clone();
        let outcome = tried.play(action);
        match (&outcome, &self.prompt) {
            (Outcome::Refused(refusal), _) => turn.emit(Event::Refused(*refusal)),
            (_, &Prompt::Basic { step, .. }) => match step.after(&outcome, &tried) {
                Some(next) => {
                    self.game = tried;
                    self.ask_step(next, way, false, turn);
                    turn.events.extend((next == BasicStep::Done).then_some(Event::LessonDone(self.topic)));
                }
                None => self.ask_step(step, way, true, turn),
            },
            (Outcome::Unflagged, _) => turn.emit(Event::Declined(Decline::FlagIsProved)),
            _ => {
                let action = outcome.opened().first().map_or(action, |&cell| Move::Open(cell));
                turn.start_job(Job::Mark { puzzle: Box::new(self.puzzles[0].clone()), action });
            }
        }
    }

    pub(in crate::app) fn take_marking(&mut self, action: Move, marking: Marking, turn: &mut Turn) {
        let cell = action.cell();
        let prompt = match marking {
            Marking::Right(reason) => {
                // The best guess in a game that was played may be a mine all the same.
                if !matches!(action, Move::Open(_)) || !self.puzzles[0].layout.is_mine(cell) {
                    self.game.play(action);
                }
                self.solved += usize::from(self.help == Help::None);
                let tally = self.tally();
                turn.events
                    .extend((tally == Tally::Solved(TO_SOLVE)).then_some(Event::LessonDone(self.topic)));
                Prompt::Right { reason, tally }
            }
            Marking::Refuted { layout, is_disproved } => Prompt::Refuted {
                action,
                is_disproved,
                mines: layout.and_then(|layout| self.refute(cell, &layout)),
            },
            Marking::Riskier { odds, chosen, lowest } => {
                self.odds = Some(odds);
                Prompt::Riskier { chosen, lowest }
            }
        };
        self.say(prompt, turn);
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
