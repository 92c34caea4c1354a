//! Moving about the board and reading it, which change nothing in the game.

use super::Model;
use crate::app::intent::{Direction, Effect, Survey, Travel};
use crate::app::speech::survey;
use crate::game::{Face, Game};
use crate::grid::Cell;

impl Model {
    pub(super) fn set_cursor(&mut self, cell: Cell) {
        if !self.game().size().contains(cell) {
            return;
        }
        match self.review_mut() {
            Some(review) => review.cursor = cell,
            None => self.session.cursor = cell,
        }
    }

    pub(super) fn go(&mut self, travel: Travel) {
        if self.is_paused() {
            return;
        }
        let (size, from) = (self.game().size(), self.cursor());
        let last = Cell::new(size.width() - 1, size.height() - 1);
        let (to, edge) = match travel {
            Travel::Step(direction) | Travel::Edge(direction) => {
                let (columns, rows, end, edge) = match direction {
                    Direction::Up => (0, -1, Cell { row: 0, ..from }, "Top edge"),
                    Direction::Down => (0, 1, Cell { row: last.row, ..from }, "Bottom edge"),
                    Direction::Left => (-1, 0, Cell { column: 0, ..from }, "Left edge"),
                    Direction::Right => (1, 0, Cell { column: last.column, ..from }, "Right edge"),
                };
                let step = size.offset(from, columns, rows).filter(|_| matches!(travel, Travel::Step(_)));
                (step.unwrap_or(end), edge)
            }
            Travel::FirstCell => (Cell::default(), "Top left corner"),
            Travel::LastCell => (last, "Bottom right corner"),
            Travel::NextNumber => return self.go_to_unfinished(true),
            Travel::PreviousNumber => return self.go_to_unfinished(false),
        };
        if to == from {
            self.announcer.say(edge);
        }
        self.set_cursor(to);
        self.effects.push(Effect::FocusCursor);
    }

    fn go_to_unfinished(&mut self, forward: bool) {
        let from = self.cursor();
        let Some(to) = next_unfinished(self.game(), from, forward) else {
            return self.announcer.notify("No hidden cell is left.");
        };
        self.set_cursor(to);
        self.effects.push(Effect::FocusCursor);
        if to == from {
            self.announcer.say("This is the only one left.");
        }
        // The reader has just named the cell, as focus came to it.
        self.announcer.say(&survey::neighbours(self.game(), to));
    }

    pub(super) fn read(&mut self, what: Survey) {
        let (game, cursor) = (self.game(), self.cursor());
        let text = match what {
            _ if self.is_paused() => "Paused.".into(),
            Survey::Around => survey::around(game, cursor),
            Survey::Row => survey::row(game, cursor.row),
            Survey::Status => survey::status(game, cursor, self.shown_millis(self.world.now)),
        };
        self.announcer.notify(&text);
        if let Some(standing) = self.standing_in_words().filter(|_| what == Survey::Status) {
            self.announcer.say(&standing);
        }
    }
}

/// The next open cell that touches a hidden one, or else the next hidden cell. The search wraps round.
fn next_unfinished(game: &Game, from: Cell, forward: bool) -> Option<Cell> {
    let (size, area) = (game.size(), game.size().area());
    let stride = if forward { 1 } else { area - 1 };
    let mut onward = (1..=area).map(|steps| size.cell((size.index(from) + steps * stride) % area));
    let is_hidden = |cell| game.face(cell) == Face::Hidden;
    let number =
        onward.clone().find(|&cell| game.face(cell).is_open() && size.neighbours(cell).any(is_hidden));
    number.or_else(|| onward.find(|&cell| is_hidden(cell)))
}
