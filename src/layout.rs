//! Where the mines are.

use serde::{Deserialize, Serialize};

use crate::grid::{Cell, Setup, Size};

/// The mines of one board.
///
/// ```
/// use minesweeper::grid::{Cell, Size};
/// use minesweeper::layout::Layout;
///
/// let size = Size::new(3, 2).expect("both sides are in range");
/// let layout = Layout::new(size, [Cell::new(0, 0), Cell::new(2, 1)]);
/// assert_eq!(layout.to_rows(), ["*..", "..*"]);
/// assert_eq!(layout.number(Cell::new(1, 0)), 2);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedLayout")]
pub struct Layout {
    size: Size,
    /// One word a row, with column 0 in the lowest bit.
    rows: Vec<u64>,
}

#[derive(Deserialize)]
#[serde(rename = "Layout")]
struct UncheckedLayout {
    size: Size,
    rows: Vec<u64>,
}

impl TryFrom<UncheckedLayout> for Layout {
    type Error = &'static str;

    fn try_from(UncheckedLayout { size, rows }: UncheckedLayout) -> Result<Self, Self::Error> {
        let fits =
            rows.len() == usize::from(size.height()) && rows.iter().all(|row| row >> size.width() == 0);
        fits.then_some(Self { size, rows }).ok_or("the rows do not fit the size")
    }
}

impl Layout {
    /// A layout with a mine on each of `mines` that is on the board.
    pub fn new(size: Size, mines: impl IntoIterator<Item = Cell>) -> Self {
        let mut rows = vec![0; usize::from(size.height())];
        for mine in mines.into_iter().filter(|&mine| size.contains(mine)) {
            rows[usize::from(mine.row)] |= 1 << mine.column;
        }
        Self { size, rows }
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether `cell` holds a mine.
    pub fn is_mine(&self, cell: Cell) -> bool {
        self.size.contains(cell) && self.rows[usize::from(cell.row)] >> cell.column & 1 == 1
    }

    /// The number of mines.
    pub fn mine_count(&self) -> usize {
        self.rows.iter().map(|row| row.count_ones() as usize).sum()
    }

    /// Its size and mine count, where a game can be played on them.
    pub(crate) fn setup(&self) -> Option<Setup> {
        Setup::new(self.size.width().into(), self.size.height().into(), self.mine_count()).ok()
    }

    /// How many of the neighbours of `cell` are mines.
    pub fn number(&self, cell: Cell) -> u8 {
        self.size.neighbours(cell).filter(|&near| self.is_mine(near)).count() as u8
    }

    /// One bit a cell in reading order, most significant first, set for a mine.
    pub(crate) fn to_bits(&self) -> Vec<u8> {
        let mut bytes = vec![0; self.size.area().div_ceil(8)];
        for (index, cell) in self.size.cells().enumerate() {
            bytes[index / 8] |= u8::from(self.is_mine(cell)) << (7 - index % 8);
        }
        bytes
    }

    /// The reverse of [`Layout::to_bits`].
    pub(crate) fn from_bits(size: Size, bytes: &[u8]) -> Self {
        let is_set =
            |index: &usize| bytes.get(index / 8).is_some_and(|byte| byte >> (7 - index % 8) & 1 == 1);
        Self::new(size, (0..size.area()).filter(is_set).map(|index| size.cell(index)))
    }

    /// One string a row, with `*` for a mine and `.` for a safe cell.
    pub fn to_rows(&self) -> Vec<String> {
        let symbol = |column, row| if self.is_mine(Cell::new(column, row)) { '*' } else { '.' };
        (0..self.size.height())
            .map(|row| (0..self.size.width()).map(|column| symbol(column, row)).collect())
            .collect()
    }
}
