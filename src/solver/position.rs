//! The solver's input.

use serde::{Deserialize, Serialize};

use crate::grid::{Cell, Size};

/// What a player can see. It holds neither mines nor flags, so the solver can neither cheat nor be misled.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    size: Size,
    mines: usize,
    numbers: Vec<Option<u8>>,
}

impl Position {
    /// A board with `mines` mines in all, where `number` gives what each open cell shows.
    pub fn new(size: Size, mines: usize, number: impl FnMut(Cell) -> Option<u8>) -> Self {
        Self { size, mines, numbers: size.cells().map(number).collect() }
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The number of mines on the whole board.
    pub fn mines(&self) -> usize {
        self.mines
    }

    /// What `cell` shows, or `None` if it is hidden or off the board.
    pub fn number(&self, cell: Cell) -> Option<u8> {
        *self.numbers.get(self.size.index(cell)).filter(|_| self.size.contains(cell))?
    }
}
