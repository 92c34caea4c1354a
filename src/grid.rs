//! Cells, board sizes and the three levels.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// A place on the board, counted from 0 at the top left. Cells sort in reading order.
///
/// ```
/// use minesweeper::grid::Cell;
///
/// let cell = Cell::new(8, 0);
/// assert_eq!((cell.column, cell.row), (8, 0));
/// assert!(cell < Cell::new(0, 1));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell {
    /// The row, from 0 at the top.
    pub row: u8,
    /// The column, from 0 at the left.
    pub column: u8,
}

impl Cell {
    /// The cell at `column` and `row`, both from 0.
    pub const fn new(column: u8, row: u8) -> Self {
        Self { row, column }
    }

    /// How many king's moves away `other` is: 1 for a neighbour.
    pub(crate) fn distance(self, other: Self) -> u8 {
        (self.column.abs_diff(other.column)).max(self.row.abs_diff(other.row))
    }
}

/// A width and a height, each from 1 to [`Size::MAX_SIDE`].
///
/// ```
/// use minesweeper::grid::{Cell, Size};
///
/// let size = Size::new(30, 16).expect("both sides are in range");
/// assert_eq!(size.index(Cell::new(2, 1)), 32);
/// assert_eq!(size.neighbours(Cell::new(0, 0)).count(), 3);
/// assert_eq!(Size::new(51, 16), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "UncheckedSize")]
pub struct Size {
    width: u8,
    height: u8,
}

#[derive(Deserialize)]
#[serde(rename = "Size")]
struct UncheckedSize {
    width: u8,
    height: u8,
}

impl TryFrom<UncheckedSize> for Size {
    type Error = &'static str;

    fn try_from(UncheckedSize { width, height }: UncheckedSize) -> Result<Self, Self::Error> {
        Self::new(width.into(), height.into()).ok_or("a side is 0 or too long")
    }
}

impl Size {
    /// The longest side that a board can have.
    pub const MAX_SIDE: u8 = 50;

    /// `None` where a side is 0 or too long.
    pub fn new(width: usize, height: usize) -> Option<Self> {
        let side = |length| u8::try_from(length).ok().filter(|n| (1..=Self::MAX_SIDE).contains(n));
        Some(Self { width: side(width)?, height: side(height)? })
    }

    /// The number of columns.
    pub fn width(self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub fn height(self) -> u8 {
        self.height
    }

    /// The number of cells.
    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    /// Whether `cell` is on a board of this size.
    pub fn contains(self, cell: Cell) -> bool {
        cell.column < self.width && cell.row < self.height
    }

    /// The place of `cell` in reading order.
    pub fn index(self, cell: Cell) -> usize {
        usize::from(cell.row) * usize::from(self.width) + usize::from(cell.column)
    }

    /// The cell at this place in reading order.
    pub fn cell(self, index: usize) -> Cell {
        let width = usize::from(self.width);
        Cell::new((index % width) as u8, (index / width) as u8)
    }

    /// The cell that many columns and rows from `cell`, if it is on the board.
    pub(crate) fn offset(self, cell: Cell, columns: i8, rows: i8) -> Option<Cell> {
        let moved = Cell::new(cell.column.checked_add_signed(columns)?, cell.row.checked_add_signed(rows)?);
        self.contains(moved).then_some(moved)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |row| (0..self.width).map(move |column| Cell::new(column, row)))
    }

    /// The up to eight cells that touch `cell`, in reading order.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        const AROUND: [(i8, i8); 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
        AROUND.iter().filter_map(move |&(columns, rows)| self.offset(cell, columns, rows))
    }
}

/// One of the three classic set-ups.
///
/// ```
/// use minesweeper::grid::Level;
///
/// assert_eq!(Level::ALL.map(|level| level.setup().mines()), [10, 40, 99]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Level {
    /// 9×9 with 10 mines.
    Beginner,
    /// 16×16 with 40 mines.
    Intermediate,
    /// 30 wide by 16 high with 99 mines.
    Expert,
}

impl Level {
    /// The levels from easiest to hardest.
    pub const ALL: [Self; 3] = [Self::Beginner, Self::Intermediate, Self::Expert];

    /// The level's size and mine count.
    pub const fn setup(self) -> Setup {
        let (width, height, mines) = match self {
            Self::Beginner => (9, 9, 10),
            Self::Intermediate => (16, 16, 40),
            Self::Expert => (30, 16, 99),
        };
        Setup { size: Size { width, height }, mines }
    }

    /// The level's name in English.
    pub fn name(self) -> &'static str {
        match self {
            Self::Beginner => "Beginner",
            Self::Intermediate => "Intermediate",
            Self::Expert => "Expert",
        }
    }
}

/// A playable size and mine count.
///
/// ```
/// use minesweeper::grid::{Level, Setup, SetupError};
///
/// assert_eq!(Setup::new(9, 9, 10)?.level(), Some(Level::Beginner));
/// assert!(matches!(Setup::new(5, 5, 25), Err(SetupError::Mines { most: 24 })));
/// # Ok::<(), SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "UncheckedSetup")]
pub struct Setup {
    size: Size,
    mines: u16,
}

#[derive(Deserialize)]
#[serde(rename = "Setup")]
struct UncheckedSetup {
    size: Size,
    mines: u16,
}

impl TryFrom<UncheckedSetup> for Setup {
    type Error = SetupError;

    fn try_from(UncheckedSetup { size, mines }: UncheckedSetup) -> Result<Self, SetupError> {
        Self::new(size.width.into(), size.height.into(), mines.into())
    }
}

impl Setup {
    pub(crate) const SIDES: RangeInclusive<usize> = 5..=Size::MAX_SIDE as usize;
    pub(crate) const MAX_MINES: usize = 999;

    /// Sides run from 5 to 50, and mines from 1 to 999 with at least one cell left safe.
    pub fn new(width: usize, height: usize, mines: usize) -> Result<Self, SetupError> {
        if !Self::SIDES.contains(&width) {
            return Err(SetupError::Width);
        }
        if !Self::SIDES.contains(&height) {
            return Err(SetupError::Height);
        }
        let most = Self::MAX_MINES.min(width * height - 1);
        if !(1..=most).contains(&mines) {
            return Err(SetupError::Mines { most });
        }
        let size = Size { width: width as u8, height: height as u8 };
        Ok(Self { size, mines: mines as u16 })
    }

    /// The width and height.
    pub fn size(self) -> Size {
        self.size
    }

    /// The number of mines.
    pub fn mines(self) -> usize {
        usize::from(self.mines)
    }

    /// The number of cells that a winner opens.
    pub fn safe_cells(self) -> usize {
        self.size.area() - self.mines()
    }

    /// The level with exactly these figures, if there is one.
    pub fn level(self) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.setup() == self)
    }
}

/// The figure that makes a [`Setup`] unplayable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetupError {
    /// The width is out of range.
    Width,
    /// The height is out of range.
    Height,
    /// The mine count is out of range.
    Mines {
        /// The most mines that this size takes.
        most: usize,
    },
}

impl fmt::Display for SetupError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, range) = match *self {
            Self::Width => ("Width", Setup::SIDES),
            Self::Height => ("Height", Setup::SIDES),
            Self::Mines { most } => ("Mines", 1..=most),
        };
        write!(out, "{name} must be a whole number from {} to {}", range.start(), range.end())
    }
}

impl std::error::Error for SetupError {}
