//! A layout as base32 digits: one bit a cell in reading order, most significant first.

use crate::grid::Size;
use crate::layout::Layout;

const CELLS_A_DIGIT: usize = 5;

pub(super) fn digit_count(size: Size) -> usize {
    size.area().div_ceil(CELLS_A_DIGIT)
}

fn bit(index: usize) -> u8 {
    1 << (CELLS_A_DIGIT - 1 - index % CELLS_A_DIGIT)
}

/// With no layout, no bit is set.
pub(super) fn to_digits(size: Size, layout: Option<&Layout>) -> Vec<u8> {
    let mut digits = vec![0; digit_count(size)];
    for (index, cell) in size.cells().enumerate() {
        if layout.is_some_and(|layout| layout.is_mine(cell)) {
            digits[index / CELLS_A_DIGIT] |= bit(index);
        }
    }
    digits
}

/// There must be [`digit_count`] digits. `None` where a bit is set beyond the last cell.
pub(super) fn from_digits(size: Size, digits: &[u8]) -> Option<Layout> {
    let is_set = |&index: &usize| digits[index / CELLS_A_DIGIT] & bit(index) != 0;
    let layout = Layout::new(size, (0..size.area()).filter(is_set).map(|index| size.cell(index)));
    (to_digits(size, Some(&layout)) == digits).then_some(layout)
}
