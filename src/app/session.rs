//! One game as the page holds it: the record, its cached fold, the clock and the cursor.

use super::clock::{Instant, Stopwatch};
use crate::deal::Board;
use crate::game::{Face, Game, Move, Outcome, State};
use crate::grid::Cell;
use crate::layout::Layout;
use crate::record::{Mark, Press, Record};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Fresh,
    Cleared,
    Shared,
    Sample,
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
        Self { clock: Stopwatch::stopped_at(record.millis()), record, game, origin, cursor, first, moves }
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
        }
        outcome
    }

    /// Whether the opening alone won the game.
    pub fn won_by_first_cell(&self) -> bool {
        let opening = self.record.opening_press().map_or(0, |press| press + 1);
        self.game.state() == State::Won && self.record.presses.len() == opening
    }
}
