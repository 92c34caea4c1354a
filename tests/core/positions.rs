//! Positions for the solver's tests, and a brute force to judge them by.

use fastrand::Rng;
use minesweeper::grid::{Cell, Size};
use minesweeper::layout::Layout;
use minesweeper::solver::Position;

use crate::support::*;

/// A digit is an open cell, and anything else is hidden.
pub fn position_of(rows: &[impl AsRef<str>], mines: usize) -> Position {
    let size = Size::new(rows[0].as_ref().len(), rows.len()).unwrap();
    let symbol = |cell: Cell| rows[cell.row as usize].as_ref().as_bytes()[cell.column as usize];
    Position::new(size, mines, |cell| symbol(cell).is_ascii_digit().then(|| symbol(cell) - b'0'))
}

pub fn position_in(item: &serde_json::Value) -> Position {
    position_of(&rows_in(item), item["mines"].as_u64().unwrap() as usize)
}

pub fn hidden_cells(position: &Position) -> Vec<Cell> {
    position.size().cells().filter(|&cell| position.number(cell).is_none()).collect()
}

/// Random mines, with numbers shown here and there and no flood. Both shares are in percent.
pub fn scattered(random: &mut Rng, size: Size, mine_share: u8, open_share: u8) -> (Layout, Position) {
    let layout = Layout::new(size, size.cells().filter(|_| random.u8(..100) < mine_share));
    let shown = |cell| (!layout.is_mine(cell) && random.u8(..100) < open_share).then(|| layout.number(cell));
    let position = Position::new(size, layout.mine_count(), shown);
    (layout, position)
}

/// A board small enough for [`brute_force`].
pub fn small(random: &mut Rng) -> (Layout, Position) {
    let size = Size::new(random.usize(1..=5), random.usize(2..=3)).unwrap();
    let (mine_share, open_share) = (random.u8(10..50), random.u8(20..70));
    scattered(random, size, mine_share, open_share)
}

/// Each hidden cell's chance of a mine, from trying every layout. `None` if none fits.
pub fn brute_force(position: &Position) -> Option<Vec<(Cell, f64)>> {
    let (size, hidden) = (position.size(), hidden_cells(position));
    let mut hits = vec![0.0; hidden.len()];
    let mut fitting = 0.0;
    for choice in (0..1u32 << hidden.len()).filter(|choice| choice.count_ones() as usize == position.mines())
    {
        let chosen = || (0..hidden.len()).filter(|bit| choice >> bit & 1 == 1);
        let layout = Layout::new(size, chosen().map(|bit| hidden[bit]));
        if size.cells().all(|cell| position.number(cell).is_none_or(|number| number == layout.number(cell))) {
            fitting += 1.0;
            chosen().for_each(|bit| hits[bit] += 1.0);
        }
    }
    (fitting > 0.0).then(|| hidden.into_iter().zip(hits.into_iter().map(|hits| hits / fitting)).collect())
}

/// A scattered 50×50 position that is past the work cap.
pub fn too_hard() -> (Layout, Position) {
    scattered(&mut Rng::with_seed(5), Size::new(50, 50).unwrap(), 38, 45)
}
