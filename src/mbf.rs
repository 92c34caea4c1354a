//! Boards as MBF files, which the ranking community's programs exchange.

use crate::layout::Layout;

/// The file for `layout`: its width, height and mine count, and then each mine's column and row.
pub fn write(layout: &Layout) -> Vec<u8> {
    let size = layout.size();
    let mut file = vec![size.width(), size.height()];
    file.extend((layout.mine_count() as u16).to_be_bytes());
    for mine in size.cells().filter(|&cell| layout.is_mine(cell)) {
        file.extend([mine.column, mine.row]);
    }
    file
}
