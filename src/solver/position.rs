//! The solver's input.

use serde::{Deserialize, Serialize};

use crate::grid::{Cell, Size};

/// What a player can see. It holds neither mines nor flags, so the solver can neither cheat nor be misled.
///
/// ```
/// use minesweeper::grid::{Cell, Size};
/// use minesweeper::solver::Position;
///
/// // A row of four cells with one mine, where the second cell shows 1.
/// let size = Size::new(4, 1).expect("both sides are in range");
/// let position = Position::new(size, 1, |cell| (cell.column == 1).then_some(1));
/// assert_eq!(position.number(Cell::new(1, 0)), Some(1));
/// assert_eq!(position.number(Cell::new(2, 0)), None);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedPosition")]
pub struct Position {
    size: Size,
    mines: usize,
    numbers: Vec<Option<u8>>,
}

#[derive(Deserialize)]
#[serde(rename = "Position")]
struct UncheckedPosition {
    size: Size,
    mines: usize,
    numbers: Vec<Option<u8>>,
}

impl TryFrom<UncheckedPosition> for Position {
    type Error = &'static str;

    fn try_from(UncheckedPosition { size, mines, numbers }: UncheckedPosition) -> Result<Self, Self::Error> {
        let fits = numbers.len() == size.area();
        fits.then_some(Self { size, mines, numbers }).ok_or("the numbers do not fit the size")
    }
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
