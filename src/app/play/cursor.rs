//! Moving about the board and reading it, which change no cell.

use super::{Activity, PlainMove, Play};
use crate::app::command::Command;
use crate::app::event::{Decline, Event};
use crate::app::race::RaceNews;
use crate::app::settings::Settings;
use crate::app::turn::Turn;
use crate::game::{Face, Game, State};
use crate::grid::Cell;
use crate::record::Mark;

/// How far the area that is read reaches from the cursor.
const AREA_REACH: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

/// A way of moving the cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Travel {
    Step(Direction),
    Edge(Direction),
    FirstCell,
    LastCell,
    NextNumber,
    PreviousNumber,
    /// To the nearest number that has a move by its own count.
    NextMove,
}

/// What stopped the cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Side(Direction),
    FirstCell,
    LastCell,
    OnlyNumber,
}

/// Something to read out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Survey {
    Around,
    /// The 5×5 cells round the cursor.
    Area,
    Row,
    Status,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reading {
    Around(Surroundings),
    /// As `Around`, for a cell that the reader has just named as focus came to it.
    Neighbours(Surroundings),
    /// `corner` is the top left cell of `rows`.
    Area {
        corner: Cell,
        rows: Vec<Vec<Face>>,
    },
    Row {
        row: u8,
        faces: Vec<Face>,
    },
    /// `millis` is `None` while the clock is hidden.
    Status {
        state: State,
        cursor: Cell,
        mines_left: i32,
        to_go: usize,
        millis: Option<u32>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Surroundings {
    pub centre: Cell,
    pub face: Face,
    pub neighbours: Vec<(Cell, Face)>,
}

impl Surroundings {
    fn of(game: &Game, centre: Cell) -> Self {
        let neighbours = game.size().neighbours(centre).map(|near| (near, game.face(near))).collect();
        Self { centre, face: game.face(centre), neighbours }
    }
}

impl Play {
    pub(in crate::app) fn set_cursor(&mut self, cell: Cell) {
        if !self.cells_on_show().size().contains(cell) {
            return;
        }
        match &mut self.activity {
            Activity::Reviewing(review) => review.set_cursor(cell),
            Activity::Learning { lesson, .. } => lesson.set_cursor(cell),
            _ => self.game.cursor = cell,
        }
    }

    pub(in crate::app) fn go(&mut self, travel: Travel, turn: &mut Turn) {
        if self.is_paused() {
            return;
        }
        let (game, from) = (self.cells_on_show(), self.cursor());
        let Some((to, edge)) = destination(game, from, travel) else {
            return turn.emit(match travel {
                Travel::NextMove => Event::FoundMove(None),
                _ => Event::Declined(Decline::NoHiddenCell),
            });
        };
        turn.emit(if to == from { Event::ReachedEdge(edge) } else { Event::CursorMoved });
        match travel {
            Travel::NextMove => {
                turn.emit(Event::FoundMove(PlainMove::of(game, to).ok()));
                if self.takes_moves() {
                    self.mark(Mark::NextMoveKey, turn);
                }
            }
            Travel::NextNumber | Travel::PreviousNumber => {
                turn.emit(Event::Read(Reading::Neighbours(Surroundings::of(game, to))));
            }
            _ => {}
        }
        self.set_cursor(to);
        turn.command(Command::FocusCursor);
    }

    pub(in crate::app) fn read(&self, survey: Survey, settings: &Settings, turn: &mut Turn) {
        if self.is_paused() {
            return turn.emit(Event::Declined(Decline::Paused));
        }
        let (game, cursor, now) = (self.cells_on_show(), self.cursor(), turn.world.now);
        turn.emit(Event::Read(match survey {
            Survey::Around => Reading::Around(Surroundings::of(game, cursor)),
            Survey::Area => area(game, cursor),
            Survey::Row => {
                let cells = (0..game.size().width()).map(|column| Cell { column, ..cursor });
                Reading::Row { row: cursor.row, faces: cells.map(|cell| game.face(cell)).collect() }
            }
            Survey::Status => Reading::Status {
                state: game.state(),
                cursor,
                mines_left: game.mines_left(),
                to_go: game.to_go(),
                millis: self.clock_millis(settings, now),
            },
        }));
        if let Some(standing) = self
            .on_show()
            .race_standing(settings.name(), now)
            .filter(|_| survey == Survey::Status && self.lesson().is_none())
        {
            turn.emit(Event::RaceNews(RaceNews::Asked(standing)));
        }
    }
}

fn area(game: &Game, centre: Cell) -> Reading {
    let span =
        |middle: u8, length: u8| middle.saturating_sub(AREA_REACH)..(middle + AREA_REACH + 1).min(length);
    let (columns, rows) = (span(centre.column, game.size().width()), span(centre.row, game.size().height()));
    let faces = |row| columns.clone().map(|column| game.face(Cell::new(column, row))).collect();
    Reading::Area { corner: Cell::new(columns.start, rows.start), rows: rows.map(faces).collect() }
}

/// Where a travel ends, and what has stopped it if that is where it began.
fn destination(game: &Game, from: Cell, travel: Travel) -> Option<(Cell, Edge)> {
    let size = game.size();
    let last = Cell::new(size.width() - 1, size.height() - 1);
    Some(match travel {
        Travel::Step(direction) | Travel::Edge(direction) => {
            let (columns, rows, end) = match direction {
                Direction::Up => (0, -1, Cell { row: 0, ..from }),
                Direction::Down => (0, 1, Cell { row: last.row, ..from }),
                Direction::Left => (-1, 0, Cell { column: 0, ..from }),
                Direction::Right => (1, 0, Cell { column: last.column, ..from }),
            };
            let step = size.offset(from, columns, rows).filter(|_| matches!(travel, Travel::Step(_)));
            (step.unwrap_or(end), Edge::Side(direction))
        }
        Travel::FirstCell => (Cell::default(), Edge::FirstCell),
        Travel::LastCell => (last, Edge::LastCell),
        Travel::NextNumber => (next_unfinished(game, from, 1)?, Edge::OnlyNumber),
        Travel::PreviousNumber => (next_unfinished(game, from, size.area() - 1)?, Edge::OnlyNumber),
        Travel::NextMove => (PlainMove::nearest(game, from)?.0, Edge::OnlyNumber),
    })
}

/// The next open cell that touches a hidden one, or else the next hidden cell. The search wraps round.
fn next_unfinished(game: &Game, from: Cell, stride: usize) -> Option<Cell> {
    let (size, area) = (game.size(), game.size().area());
    let mut onward = (1..=area).map(|steps| size.cell((size.index(from) + steps * stride) % area));
    let is_hidden = |cell| game.face(cell) == Face::Hidden;
    let number =
        onward.clone().find(|&cell| game.face(cell).is_open() && size.neighbours(cell).any(is_hidden));
    number.or_else(|| onward.find(|&cell| is_hidden(cell)))
}
