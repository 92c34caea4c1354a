//! A replay's figures, by `ms_toollib`.
//!
//! Its `analyse` stops at the first event that it does not expect, and keeps a copy of the board for every click. So
//! the events go straight to the board that counts them.

use minesweeper::app::files::Measures;
use minesweeper::grid::Cell;
use minesweeper::record::PointerPath;
use ms_toollib::{GameBoardState, MinesweeperBoard, MouseEvent, cal_isl, cal_op, cal_zini};

pub struct Meter {
    board: MinesweeperBoard<Vec<Vec<i32>>>,
    /// The pointer's last place on the board since the game began, and its way there, in the file's pixels.
    pointer: Option<(f64, f64)>,
    path_pixels: f64,
}

impl Meter {
    pub fn new(numbers: &[Vec<i32>]) -> Self {
        let board = MinesweeperBoard::<Vec<Vec<i32>>>::new(numbers.to_vec());
        Self { board, pointer: None, path_pixels: 0.0 }
    }

    /// `cell` is the one under the pointer, if any.
    pub fn take(&mut self, event: &MouseEvent, cell: Option<Cell>) {
        let off_board = (self.board.row, self.board.column);
        match (event.mouse.as_str(), cell) {
            // It would look for these on the board.
            ("mv", _) | ("mr" | "m" | "r" | "pf", None) => {}
            (name, _) => {
                _ = self.board.step(name, cell.map_or(off_board, |it| (it.row.into(), it.column.into())))
            }
        }
        let has_begun =
            !matches!(self.board.game_board_state, GameBoardState::Ready | GameBoardState::PreFlaging);
        if has_begun && cell.is_some() {
            let (x, y) = (f64::from(event.x), f64::from(event.y));
            let (from_x, from_y) = self.pointer.replace((x, y)).unwrap_or((x, y));
            self.path_pixels += (x - from_x).hypot(y - from_y);
        }
    }

    pub fn measures(&self, path: Option<&PointerPath>) -> Measures {
        let MinesweeperBoard { board: numbers, left, right, double, lce, rce, dce, .. } = &self.board;
        let scale =
            |path: &PointerPath| f64::from(PointerPath::USUAL_CELL_PIXELS) / f64::from(path.cell_pixels());
        Measures {
            left: *left,
            right: *right,
            chords: *double,
            useful_clicks: lce + rce + dce,
            zini: cal_zini(numbers),
            openings: cal_op(numbers),
            islands: cal_isl(numbers),
            path_length: path.map(|path| self.path_pixels * scale(path)),
        }
    }
}
