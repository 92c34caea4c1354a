//! Sets of cells as bitboards.

use std::ops::{BitAnd, BitOr, Range, Sub};

use crate::grid::{Cell, Size};

/// Empty rows and columns round the board, so that a [`Patch`] never needs an edge case.
const MARGIN: usize = 3;
const ROWS: usize = Size::MAX_SIDE as usize + 2 * MARGIN;

/// The 7×7 cells round a centre, one byte a row. That is all that two overlapping numbers touch.
pub(crate) type Patch = u64;

/// The centre of a patch and its neighbours.
pub(crate) const AROUND: Patch = 0x0000_001C_1C1C_0000;
const CENTRE_BIT: u32 = 27;
/// The cells of a patch whose neighbours overlap the centre's.
pub(crate) const OVERLAPPING: Patch = 0x0000_3E3E_363E_3E00;

/// The places of the set bits, lowest first.
pub(crate) fn bits(mut word: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros())?;
        word &= word - 1;
        Some(bit)
    })
}

/// A row's cells with those to their left and right.
#[inline(always)]
pub(crate) fn widen(row: u64) -> u64 {
    row | row << 1 | row >> 1
}

/// [`AROUND`], moved to one of the [`OVERLAPPING`] cells.
#[inline(always)]
pub(crate) fn around_bit(bit: u32) -> Patch {
    AROUND.rotate_left(bit.wrapping_sub(CENTRE_BIT))
}

/// The cells of the patch round `centre`, in reading order.
pub(crate) fn patch_cells(centre: Cell, patch: Patch) -> impl Iterator<Item = Cell> {
    bits(patch).map(move |bit| patch_cell(centre, bit))
}

pub(crate) fn patch_cell(centre: Cell, bit: u32) -> Cell {
    Cell::new(centre.column + (bit % 8) as u8 - MARGIN as u8, centre.row + (bit / 8) as u8 - MARGIN as u8)
}

/// One word a row. Lines and bits count from the outside of the margin.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct CellSet {
    pub lines: [u64; ROWS],
}

impl CellSet {
    pub const EMPTY: Self = Self { lines: [0; ROWS] };

    pub fn all(size: Size) -> Self {
        let mut all = Self::EMPTY;
        all.lines[Self::lines_of(size)].fill(((1 << size.width()) - 1) << MARGIN);
        all
    }

    pub fn of(cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }

    /// The lines that a board of this size uses.
    pub fn lines_of(size: Size) -> Range<usize> {
        MARGIN..MARGIN + usize::from(size.height())
    }

    #[inline(always)]
    pub fn line_of(cell: Cell) -> usize {
        usize::from(cell.row) + MARGIN
    }

    #[inline(always)]
    fn mask_of(cell: Cell) -> u64 {
        1 << (usize::from(cell.column) + MARGIN)
    }

    #[inline(always)]
    pub fn cell_at(line: usize, bit: u32) -> Cell {
        Cell::new(bit as u8 - MARGIN as u8, (line - MARGIN) as u8)
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.lines[Self::line_of(cell)] & Self::mask_of(cell) != 0
    }

    #[inline(always)]
    pub fn insert(&mut self, cell: Cell) {
        self.lines[Self::line_of(cell)] |= Self::mask_of(cell);
    }

    pub fn remove(&mut self, cell: Cell) {
        self.lines[Self::line_of(cell)] &= !Self::mask_of(cell);
    }

    pub fn toggle(&mut self, cell: Cell) {
        self.lines[Self::line_of(cell)] ^= Self::mask_of(cell);
    }

    /// Adds `cell` and its neighbours, even those in the margin.
    pub fn insert_around(&mut self, cell: Cell) {
        let line = Self::line_of(cell);
        self.lines[line - 1..=line + 1].iter_mut().for_each(|row| *row |= widen(Self::mask_of(cell)));
    }

    pub fn is_empty(&self) -> bool {
        self.lines.iter().all(|&row| row == 0)
    }

    pub fn len(&self) -> usize {
        self.lines.iter().map(|row| row.count_ones() as usize).sum()
    }

    /// The cells in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let rows = self.lines.iter().enumerate();
        rows.flat_map(|(line, &row)| bits(row).map(move |bit| Self::cell_at(line, bit)))
    }

    /// The same as `cells().nth(place)`, but it skips whole rows.
    pub fn nth(&self, mut place: usize) -> Option<Cell> {
        for (line, &row) in self.lines.iter().enumerate() {
            match place.checked_sub(row.count_ones() as usize) {
                Some(later) => place = later,
                None => return bits(row).nth(place).map(|bit| Self::cell_at(line, bit)),
            }
        }
        None
    }

    /// The cells of one line that are in the set or touch it.
    #[inline(always)]
    pub fn spread_line(&self, line: usize) -> u64 {
        widen(self.lines[line - 1] | self.lines[line] | self.lines[line + 1])
    }

    /// The cells with their neighbours, even those in the margin.
    pub fn spread(&self) -> Self {
        let mut spread = Self::EMPTY;
        (1..ROWS - 1).for_each(|line| spread.lines[line] = self.spread_line(line));
        spread
    }

    #[inline(always)]
    pub fn patch(&self, centre: Cell) -> Patch {
        let mut patch = 0;
        for row in 0..7 {
            patch |= (self.lines[usize::from(centre.row) + row] >> centre.column & 0x7F) << (8 * row);
        }
        patch
    }

    /// The same as `patch(centre) & AROUND`, for less work.
    #[inline(always)]
    pub fn around(&self, centre: Cell) -> Patch {
        let part = |row| (self.lines[usize::from(centre.row) + row] >> centre.column & 0x1C) << (8 * row);
        part(2) | part(3) | part(4)
    }

    #[inline(always)]
    fn combine(mut self, other: Self, how: impl Fn(u64, u64) -> u64) -> Self {
        (0..ROWS).for_each(|line| self.lines[line] = how(self.lines[line], other.lines[line]));
        self
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, |ours, theirs| ours & theirs)
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, |ours, theirs| ours | theirs)
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |ours, theirs| ours & !theirs)
    }
}
