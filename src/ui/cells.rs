//! The grid's signals. One function writes them, and only those whose cell has changed.

use leptos::prelude::*;
use minesweeper::app::cell_view::CellView;
use minesweeper::app::input::{Pressed, Target};
use minesweeper::app::view::BoardView;
use minesweeper::game::Face;
use minesweeper::grid::Cell;
use minesweeper::tutor::Badge;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

/// A cell's place is a property and no attribute, so that all hidden cells have the same markup.
const INDEX: &str = "cellIndex";

/// The place in reading order of the cell that an event happened in.
pub fn index_of(event: &Event) -> Option<usize> {
    cell_index(&event.target()?.dyn_into::<Element>().ok()?.closest("[role=gridcell]").ok()??)
}

pub fn cell_index(cell: &Element) -> Option<usize> {
    Some(js_sys::Reflect::get(cell, &INDEX.into()).ok()?.as_f64()? as usize)
}

/// What is inside a cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Content {
    pub view: CellView,
    /// The cell's place, where its name is to say so.
    pub named_place: Option<Cell>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum PressedLook {
    Down,
    Held,
}

/// What is drawn round a cell. It is apart from the content, which a large opening changes alone.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Frame {
    pub badge: Option<Badge>,
    pub press: Option<PressedLook>,
    pub is_cursor: bool,
}

#[derive(Clone)]
pub struct CellSignals {
    pub content: ArcReadSignal<Content>,
    pub frame: ArcReadSignal<Frame>,
}

/// The signals for one size of board.
type Rows = Vec<Vec<CellSignals>>;

/// A cell's write halves, each with a copy of its value: reading 2,500 signals would take longer than a press may.
struct Drawn {
    content: (Content, ArcWriteSignal<Content>),
    frame: (Frame, ArcWriteSignal<Frame>),
}

#[derive(Clone, Copy)]
pub struct Cells {
    pub rows: ReadSignal<Rows>,
    /// Whether a button or a finger is down on a cell that can take it.
    pub is_pressed: RwSignal<bool>,
    set_rows: WriteSignal<Rows>,
    board: StoredValue<BoardView>,
    drawn: StoredValue<Vec<Drawn>>,
    pressed: StoredValue<Option<Pressed>>,
}

fn set_if_changed<T: Copy + PartialEq + 'static>((drawn, signal): &mut (T, ArcWriteSignal<T>), value: T) {
    if std::mem::replace(drawn, value) != value {
        signal.set(value);
    }
}

impl Cells {
    pub fn new(board: BoardView) -> Self {
        let ((rows, set_rows), board) = (signal(Rows::default()), StoredValue::new(board));
        let cells = Self {
            rows,
            is_pressed: RwSignal::default(),
            set_rows,
            board,
            drawn: StoredValue::default(),
            pressed: StoredValue::default(),
        };
        cells.make_anew();
        cells
    }

    pub fn cursor(self) -> Cell {
        self.board.read_value().cursor
    }

    /// The corners of the opening that was made for the player, until they move.
    pub fn opening(self) -> Option<[Cell; 2]> {
        let board = self.board.read_value();
        let open = board
            .size
            .cells()
            .zip(&board.cells)
            .filter(|(_, view)| board.shows_opening && view.face.is_open());
        open.map(|(cell, _)| [cell, cell]).reduce(|[from, to], [cell, _]| {
            [
                Cell::new(from.column.min(cell.column), from.row),
                Cell::new(to.column.max(cell.column), cell.row),
            ]
        })
    }

    pub fn takes_presses(self) -> bool {
        self.board.read_value().takes_presses
    }

    /// The cell at this place in reading order.
    pub fn target(self, index: usize) -> Option<Target> {
        let board = self.board.read_value();
        Some(Target { is_open: board.cells.get(index)?.face.is_open(), cell: board.size.cell(index) })
    }

    /// Says whether that is a change, which the next drawing shows.
    pub fn press(self, pressed: Option<Pressed>) -> bool {
        let is_change = std::mem::replace(&mut *self.pressed.write_value(), pressed) != pressed;
        if is_change {
            self.is_pressed.set(pressed.is_some() && self.takes_presses());
        }
        is_change
    }

    pub(super) fn is_slow_to_draw(self, board: &BoardView) -> bool {
        board.is_slow_to_draw_after(&self.board.read_value())
    }

    /// The cells' names are plain text, so a new language makes every cell anew.
    pub(super) fn draw(self, board: BoardView) {
        let made_for = |board: &BoardView| (board.size, board.style.language);
        let keeps_cells = made_for(&board) == made_for(&self.board.read_value());
        self.board.set_value(board);
        if keeps_cells { self.redraw() } else { self.make_anew() }
    }

    pub fn redraw(self) {
        for (drawn, (content, frame)) in self.drawn.write_value().iter_mut().zip(self.wanted()) {
            set_if_changed(&mut drawn.content, content);
            set_if_changed(&mut drawn.frame, frame);
        }
    }

    fn make_anew(self) {
        let make = |(content, frame): (Content, Frame)| {
            let ((read_content, set_content), (read_frame, set_frame)) =
                (arc_signal(content), arc_signal(frame));
            let drawn = Drawn { content: (content, set_content), frame: (frame, set_frame) };
            (CellSignals { content: read_content, frame: read_frame }, drawn)
        };
        let (signals, drawn): (Vec<_>, Vec<_>) = self.wanted().into_iter().map(make).unzip();
        self.drawn.set_value(drawn);
        let width = self.board.read_value().size.width();
        self.set_rows.set(signals.chunks(width.into()).map(Vec::from).collect());
    }

    fn wanted(self) -> Vec<(Content, Frame)> {
        let BoardView { size, ref cells, cursor, style, takes_presses, .. } = *self.board.read_value();
        let mut cells: Vec<(Content, Frame)> = (cells.iter().enumerate())
            .map(|(index, &view)| {
                let content = Content { view, named_place: style.names_places.then(|| size.cell(index)) };
                (content, Frame { badge: view.badge, ..Frame::default() })
            })
            .collect();
        cells[size.index(cursor)].1.is_cursor = true;
        let (look, pressed) = match self.pressed.get_value().filter(|_| takes_presses) {
            Some(Pressed::Cell(cell)) => (PressedLook::Down, vec![cell]),
            Some(Pressed::Around(cell)) => (PressedLook::Down, size.neighbours(cell).collect()),
            Some(Pressed::Held(cell)) => (PressedLook::Held, vec![cell]),
            None => return cells,
        };
        for cell in pressed.into_iter().filter(|&cell| size.contains(cell)) {
            let (content, frame) = &mut cells[size.index(cell)];
            frame.press = (look == PressedLook::Held || content.view.face == Face::Hidden).then_some(look);
        }
        cells
    }
}
