//! Moving about the board and reading it, which change no cell.

use super::cell_view::CellView;
use super::plain_move::PlainMove;
use crate::game::{Face, Game, State};
use crate::grid::Cell;

/// How far the area that is read reaches from the cursor.
const AREA_REACH: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CursorIntent {
    /// The browser or a screen reader moved focus to this cell.
    Focused(Cell),
    Go(CursorMove),
    Read(ReadRequest),
}

#[derive(Clone, Debug, PartialEq)]
pub enum CursorEvent {
    Moved(Cell, Face),
    ReachedEdge(Edge),
    /// The move of the number that the cursor has gone to, or `None` where no number has one.
    FoundMove(Option<PlainMove>),
    NoHiddenCell,
    Read(Reading),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    /// The same way on a board whose rows are drawn as columns.
    pub fn turned(self) -> Self {
        match self {
            Self::Up => Self::Left,
            Self::Down => Self::Right,
            Self::Left => Self::Up,
            Self::Right => Self::Down,
        }
    }
}

/// A way of moving the cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CursorMove {
    Step(Direction),
    /// By these columns and rows, from the cell's dialog.
    Neighbour(i8, i8),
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
pub enum ReadRequest {
    Around,
    /// The 5×5 cells round the cursor.
    Area,
    Row,
    Status,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reading {
    /// The cell that a step has led to, where focus stays in a dialog.
    Cell(Cell, Face),
    Around(Surroundings),
    /// As `Around`, for a cell that the reader has just named as focus came to it.
    Neighbours(Surroundings),
    /// `corner` is the top left cell of `rows`.
    Area {
        corner: Cell,
        rows: Vec<Vec<CellView>>,
    },
    Row {
        row: u8,
        cells: Vec<CellView>,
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

impl CursorEvent {
    /// With its edge as it lies on the screen, where rows are drawn as columns.
    pub(super) fn turned(mut self) -> Self {
        if let Self::ReachedEdge(Edge::Side(side)) = &mut self {
            *side = side.turned();
        }
        self
    }
}

/// What a move of the cursor comes to.
pub(super) fn go(game: &Game, from: Cell, movement: CursorMove) -> Vec<CursorEvent> {
    let Some((to, edge)) = destination(game, from, movement) else {
        let is_for_move = movement == CursorMove::NextMove;
        return vec![if is_for_move { CursorEvent::FoundMove(None) } else { CursorEvent::NoHiddenCell }];
    };
    let arrival =
        if to == from { CursorEvent::ReachedEdge(edge) } else { CursorEvent::Moved(to, game.face(to)) };
    match movement {
        CursorMove::NextMove => vec![arrival, CursorEvent::FoundMove(PlainMove::of(game, to).ok())],
        CursorMove::NextNumber | CursorMove::PreviousNumber => {
            vec![arrival, CursorEvent::Read(Reading::Neighbours(Surroundings::of(game, to)))]
        }
        CursorMove::Neighbour(..) if to != from => {
            vec![arrival, CursorEvent::Read(Reading::Cell(to, game.face(to)))]
        }
        _ => vec![arrival],
    }
}

/// `views` are what the cells show, and `millis` is the clock's time, where that is shown.
pub(super) fn read(
    game: &Game,
    views: &[CellView],
    cursor: Cell,
    millis: Option<u32>,
    request: ReadRequest,
) -> CursorEvent {
    CursorEvent::Read(match request {
        ReadRequest::Around => Reading::Around(Surroundings::of(game, cursor)),
        ReadRequest::Area => area(game, views, cursor),
        ReadRequest::Row => {
            let cells = (0..game.size().width()).map(|column| Cell { column, ..cursor });
            Reading::Row {
                row: cursor.row,
                cells: cells.map(|cell| views[game.size().index(cell)]).collect(),
            }
        }
        ReadRequest::Status => Reading::Status {
            state: game.state(),
            cursor,
            mines_left: game.mines_left(),
            to_go: game.to_go(),
            millis,
        },
    })
}

fn area(game: &Game, views: &[CellView], centre: Cell) -> Reading {
    let span =
        |middle: u8, length: u8| middle.saturating_sub(AREA_REACH)..(middle + AREA_REACH + 1).min(length);
    let (columns, rows) = (span(centre.column, game.size().width()), span(centre.row, game.size().height()));
    let faces =
        |row| columns.clone().map(|column| views[game.size().index(Cell::new(column, row))]).collect();
    Reading::Area { corner: Cell::new(columns.start, rows.start), rows: rows.map(faces).collect() }
}

/// Where a move ends, and what has stopped it if that is where it began.
fn destination(game: &Game, from: Cell, movement: CursorMove) -> Option<(Cell, Edge)> {
    let size = game.size();
    let last = Cell::new(size.width() - 1, size.height() - 1);
    Some(match movement {
        CursorMove::Step(direction) | CursorMove::Edge(direction) => {
            let (columns, rows, end) = match direction {
                Direction::Up => (0, -1, Cell { row: 0, ..from }),
                Direction::Down => (0, 1, Cell { row: last.row, ..from }),
                Direction::Left => (-1, 0, Cell { column: 0, ..from }),
                Direction::Right => (1, 0, Cell { column: last.column, ..from }),
            };
            let step = size.offset(from, columns, rows).filter(|_| matches!(movement, CursorMove::Step(_)));
            (step.unwrap_or(end), Edge::Side(direction))
        }
        CursorMove::Neighbour(columns, rows) => {
            let side = match (size.offset(from, 0, rows), rows, columns) {
                (None, ..0, _) => Direction::Up,
                (None, ..) => Direction::Down,
                (_, _, ..0) => Direction::Left,
                _ => Direction::Right,
            };
            (size.offset(from, columns, rows).unwrap_or(from), Edge::Side(side))
        }
        CursorMove::FirstCell => (Cell::default(), Edge::FirstCell),
        CursorMove::LastCell => (last, Edge::LastCell),
        CursorMove::NextNumber => (next_unfinished(game, from, 1)?, Edge::OnlyNumber),
        CursorMove::PreviousNumber => (next_unfinished(game, from, size.area() - 1)?, Edge::OnlyNumber),
        CursorMove::NextMove => (PlainMove::nearest(game, from)?.0, Edge::OnlyNumber),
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
