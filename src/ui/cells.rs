//! The grid's signals. One function writes them, and only those whose cell has changed.

use leptos::prelude::*;
use minesweeper::app::cell_view::{Badge, CellView};
use minesweeper::app::input::Pressed;
use minesweeper::app::model::Model;
use minesweeper::app::settings::Switch;
use minesweeper::game::Face;
use minesweeper::grid::{Cell, Size};

/// What is inside a cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Content {
    pub view: CellView,
    /// The cell's place, where its name is to say so.
    pub named_place: Option<Cell>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Press {
    Down,
    Held,
}

/// What is drawn round a cell. It is apart from the content, which a large opening changes alone.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Frame {
    pub badge: Option<Badge>,
    pub press: Option<Press>,
    pub is_cursor: bool,
}

#[derive(Clone)]
pub struct CellSignals {
    pub content: ArcRwSignal<Content>,
    pub frame: ArcRwSignal<Frame>,
}

/// The signals for one size of board.
#[derive(Clone, Default)]
pub struct Rows {
    /// How many times the cells have been made anew.
    pub edition: u32,
    pub rows: Vec<Vec<CellSignals>>,
}

type Drawing = (Size, Vec<(Content, Frame)>);

#[derive(Clone, Copy)]
pub struct Cells {
    pub rows: RwSignal<Rows>,
    /// A copy of the signals' values, since reading 2,500 signals would take longer than a press may.
    drawn: StoredValue<Option<Drawing>>,
    pressed: StoredValue<Option<Pressed>>,
}

impl Cells {
    pub fn new() -> Self {
        Self { rows: RwSignal::default(), drawn: StoredValue::default(), pressed: StoredValue::default() }
    }

    /// Says whether that is a change, which [`Cells::draw`] then shows.
    pub fn press(self, pressed: Option<Pressed>) -> bool {
        std::mem::replace(&mut *self.pressed.write_value(), pressed) != pressed
    }

    /// The next drawing then makes every cell anew, as a new language needs.
    pub fn forget_drawing(self) {
        self.drawn.set_value(None);
    }

    pub fn draw(self, model: &Model) {
        let (size, cells) = (model.play().cells_on_show().size(), self.wanted(model));
        let width = usize::from(size.width());
        match self.drawn.write_value().take() {
            Some((drawn_size, drawn)) if drawn_size == size => {
                let rows = &self.rows.read_untracked().rows;
                for (index, (new, old)) in
                    cells.iter().zip(drawn).enumerate().filter(|(_, (new, old))| *new != old)
                {
                    let signals = &rows[index / width][index % width];
                    if new.0 != old.0 {
                        signals.content.set(new.0);
                    }
                    if new.1 != old.1 {
                        signals.frame.set(new.1);
                    }
                }
            }
            _ => self.rows.update(|Rows { edition, rows }| {
                let signals = |&(content, frame)| CellSignals {
                    content: ArcRwSignal::new(content),
                    frame: ArcRwSignal::new(frame),
                };
                *rows = cells.chunks(width).map(|row| row.iter().map(signals).collect()).collect();
                *edition += 1;
            }),
        }
        self.drawn.set_value(Some((size, cells)));
    }

    fn wanted(self, model: &Model) -> Vec<(Content, Frame)> {
        let (play, names_places) = (model.play(), model.settings().is_on(Switch::Coordinates));
        let size = play.cells_on_show().size();
        let mut cells: Vec<(Content, Frame)> = (model.cells().into_iter().enumerate())
            .map(|(index, view)| {
                let content = Content { view, named_place: names_places.then(|| size.cell(index)) };
                (content, Frame { badge: view.badge, ..Frame::default() })
            })
            .collect();
        cells[size.index(play.cursor())].1.is_cursor = true;
        let (press, pressed) = match self.pressed.get_value().filter(|_| play.takes_presses()) {
            Some(Pressed::Cell(cell)) => (Press::Down, vec![cell]),
            Some(Pressed::Around(cell)) => (Press::Down, size.neighbours(cell).collect()),
            Some(Pressed::Held(cell)) => (Press::Held, vec![cell]),
            None => return cells,
        };
        for cell in pressed.into_iter().filter(|&cell| size.contains(cell)) {
            let (content, frame) = &mut cells[size.index(cell)];
            frame.press = (press == Press::Held || content.view.face == Face::Hidden).then_some(press);
        }
        cells
    }
}
