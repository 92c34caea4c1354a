//! The board of a rematch.

use super::{Board, Code, DAILY_PREFIX, DAY_BITS, Kind, mix};
use crate::grid::Cell;

/// The next round's board and first cell, which are the same for everyone who played this one.
///
/// The size, mine count and kind stay, but an ordinary board follows a given one. The first cell is in the
/// middle half of each side, and the code is never a daily board's.
pub fn next_board(board: Board, first: Cell) -> (Board, Cell) {
    let size = board.setup.size();
    let bits = mix((size.index(first) as u64) << 40 | board.code.bits());
    let mut code = Code::new(bits);
    if code.bits() >> DAY_BITS == DAILY_PREFIX {
        code = Code::new(bits ^ 1 << 39);
    }
    let middle = |side: u8, bits: u64| side / 4 + (bits % u64::from(side.div_ceil(2))) as u8;
    let first = Cell::new(middle(size.width(), bits >> 40 & 0xfff), middle(size.height(), bits >> 52));
    let kind = if board.kind == Kind::Given { Kind::Ordinary } else { board.kind };
    (Board { kind, code, ..board }, first)
}
