//! One game as the page holds it: the record, its cached fold, the clock and the cursor.

use super::clock::{Instant, Stopwatch};
use super::race::Race;
use crate::deal::Board;
use crate::game::{Face, Game, Move, Outcome, State};
use crate::grid::Cell;
use crate::layout::Layout;
use crate::record::{Mark, Press, Record, Score, Stats};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Fresh,
    Cleared,
    Shared,
    Sample,
    Daily,
}

/// What is worked out once, when a game ends.
#[derive(Clone, Copy, Debug)]
pub struct Finish {
    /// A game won by its first cell has none.
    pub score: Option<Score>,
    pub stats: Stats,
}

#[derive(Clone, Debug)]
pub struct Session {
    pub record: Record,
    pub game: Game,
    pub origin: Origin,
    pub clock: Stopwatch,
    pub cursor: Cell,
    /// The record's first cell, which is slow to look up on every press.
    pub first: Option<Cell>,
    /// How many presses changed a cell.
    pub moves: usize,
    pub race: Option<Race>,
    pub finish: Option<Finish>,
    pub loss_verdict: Option<String>,
    pub was_warned_of_hints: bool,
    /// Whether the history counts it as abandoned.
    pub is_abandoned: bool,
}

impl Session {
    /// A board whose mines wait for the player's first cell.
    pub fn unopened(board: Board, origin: Origin) -> Self {
        Self::from_record(Record::new(board, None), None, origin)
    }

    /// A board with its first cell opened for the player.
    pub fn opened(board: Board, first: Cell, layout: &Layout, origin: Origin) -> Self {
        Self::from_record(Record::new(board, Some(first)), Some(layout), origin)
    }

    /// The game as of its last press, with the clock stopped.
    pub fn from_record(record: Record, layout: Option<&Layout>, origin: Origin) -> Self {
        let mut game = record.start(layout);
        let moves = record.presses.iter().filter(|press| game.play(press.action).changed()).count();
        let first = record.first();
        let cursor = record.presses.last().map(|press| press.action.cell()).or(first).unwrap_or_default();
        let clock = Stopwatch::stopped_at(record.millis());
        let mut session = Self {
            clock,
            record,
            game,
            origin,
            cursor,
            first,
            moves,
            race: None,
            finish: None,
            loss_verdict: None,
            was_warned_of_hints: false,
            is_abandoned: false,
        };
        session.settle();
        session
    }

    fn settle(&mut self) {
        self.finish = (self.game.layout().filter(|_| self.is_over()))
            .map(|layout| Finish { score: self.record.score(layout), stats: self.record.stats(layout) });
    }

    pub fn score(&self) -> Option<Score> {
        self.finish?.score
    }

    pub fn board(&self) -> Board {
        self.record.board
    }

    pub fn is_over(&self) -> bool {
        self.game.state().is_over()
    }

    /// Whether the player has opened or flagged anything.
    pub fn is_played(&self) -> bool {
        self.moves > 0
    }

    pub fn needs_layout_for(&self, action: Move) -> bool {
        self.game.layout().is_none()
            && matches!(action, Move::Open(cell) if self.game.face(cell) == Face::Hidden)
    }

    pub fn lay(&mut self, first: Cell, layout: Layout) {
        self.first = Some(first);
        self.game.lay(layout);
    }

    /// Marks a game that can still change.
    pub fn mark(&mut self, mark: Mark) {
        if !self.is_over() {
            self.record.marks.insert(mark);
        }
    }

    pub fn press(&mut self, action: Move, now: Instant) -> Outcome {
        let was_over = self.is_over();
        let outcome = self.game.play(action);
        if !was_over {
            self.record.presses.push(Press { action, millis: self.clock.read(now) });
        }
        if outcome.changed() {
            self.moves += 1;
            match self.game.state() {
                State::Ready => {}
                State::Playing => self.clock.start(now),
                State::Won | State::Lost => self.clock.stop(now),
            }
            self.settle();
        }
        outcome
    }

    /// Whether the opening alone won the game.
    pub fn won_by_first_cell(&self) -> bool {
        self.is_over() && self.score().is_none()
    }
}
