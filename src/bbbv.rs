//! 3BV: the fewest presses that open a board without chords. Each opening (a connected patch of
//! blanks) takes one, and so does each number that no opening uncovers.

use crate::grid::Cell;
use crate::layout::Layout;

impl Layout {
    /// The board's 3BV: its openings, plus its numbers that touch no blank.
    pub fn bbbv(&self) -> usize {
        self.bbbv_solved(&|_| true)
    }

    /// The number of connected patches of blank cells.
    pub fn openings(&self) -> usize {
        self.openings_solved(&self.blanks(), &|_| true)
    }

    /// The part of the 3BV that is done. An opening counts once all its blanks are open.
    pub(crate) fn bbbv_solved(&self, is_open: &dyn Fn(Cell) -> bool) -> usize {
        let (size, blanks) = (self.size(), self.blanks());
        let is_blank = |cell| blanks[size.index(cell)];
        let is_lone = |cell| !self.is_mine(cell) && !is_blank(cell) && !size.neighbours(cell).any(is_blank);
        size.cells().filter(|&cell| is_lone(cell) && is_open(cell)).count()
            + self.openings_solved(&blanks, is_open)
    }

    fn blanks(&self) -> Vec<bool> {
        self.size().cells().map(|cell| !self.is_mine(cell) && self.number(cell) == 0).collect()
    }

    fn openings_solved(&self, blanks: &[bool], is_open: &dyn Fn(Cell) -> bool) -> usize {
        let size = self.size();
        let mut unvisited = blanks.to_vec();
        let mut visit = |cell| std::mem::take(&mut unvisited[size.index(cell)]);
        let mut solved = 0;
        for start in size.cells() {
            if !visit(start) {
                continue;
            }
            let (mut pending, mut all_open) = (vec![start], true);
            while let Some(cell) = pending.pop() {
                all_open &= is_open(cell);
                pending.extend(size.neighbours(cell).filter(|&near| visit(near)));
            }
            solved += usize::from(all_open);
        }
        solved
    }
}
