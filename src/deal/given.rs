//! Boards whose mines are given and not dealt.

use std::cmp::Reverse;

use super::{Board, Code, Kind, mix};
use crate::grid::{Cell, Setup, SetupError};
use crate::layout::Layout;

impl Board {
    /// The board that has just these mines. Its code cannot give them back, so keep `layout` beside it.
    ///
    /// ```
    /// use minesweeper::deal::Board;
    /// use minesweeper::grid::{Cell, Size};
    /// use minesweeper::layout::Layout;
    /// use minesweeper::link;
    ///
    /// let layout = Layout::new(Size::new(5, 5).unwrap(), [Cell::new(0, 0), Cell::new(4, 4)]);
    /// let text = link::to_board_with(Board::given(&layout)?, Some(&layout), layout.safe_start());
    /// assert_eq!(link::parse(&text)?.layout, Some(layout));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If no game has that size and mine count.
    pub fn given(layout: &Layout) -> Result<Self, SetupError> {
        let size = layout.size();
        let setup = Setup::new(size.width().into(), size.height().into(), layout.mine_count())?;
        let digest = layout.to_bits().into_iter().fold(0, |digest, byte| mix(digest ^ u64::from(byte)));
        Ok(Self { setup, kind: Kind::Given, code: Code::new(digest) })
    }
}

impl Layout {
    /// Where to start a board that names no first cell: the first blank of the opening that uncovers the most
    /// cells, or else the first of the lowest numbers. `None` where every cell is a mine.
    pub fn safe_start(&self) -> Option<Cell> {
        let size = self.size();
        // Two openings can share the numbers at their edges, so each cell records which opening last counted it.
        let mut reached_from = vec![None; size.area()];
        let mut uncovered_by = |start: Cell| {
            if self.number(start) > 0 || reached_from[size.index(start)].replace(start).is_some() {
                return 0;
            }
            let (mut pending, mut count) = (vec![start], 0);
            while let Some(cell) = pending.pop() {
                count += 1;
                if self.number(cell) == 0 {
                    let is_new = |near: &Cell| reached_from[size.index(*near)].replace(start) != Some(start);
                    pending.extend(size.neighbours(cell).filter(is_new));
                }
            }
            count
        };
        let safe = size.cells().filter(|&cell| !self.is_mine(cell));
        safe.min_by_key(|&cell| (self.number(cell), Reverse(uncovered_by(cell))))
    }
}
