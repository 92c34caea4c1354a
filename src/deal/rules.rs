//! Plays a layout by the three rules in `docs/solver.md`, to see whether they finish it.
//!
//! The mines are known here, so the rules need no arithmetic. One number decides its hidden neighbours exactly when
//! they are all safe or all mines. A pair of numbers decides the cells that they do not share exactly when one's
//! are all mines and the other's are all safe.

use std::ops::Range;

use crate::grid::{Cell, Size};
use crate::solver::cell_set::{AROUND, CellSet, OVERLAPPING, Patch, around_bit, bits, widen};

pub(super) struct Progress {
    pub open: CellSet,
    /// The mines that are not yet proved.
    pub mines: CellSet,
    /// The safe cells that are not yet open.
    pub safe: CellSet,
    lines: Range<usize>,
    /// A bit for each line where the one-number rule may have something new to say.
    stale_lines: u64,
    /// `mines` and `safe` when pairs were last tried: only numbers near a change are tried again.
    paired: [CellSet; 2],
}

impl Progress {
    /// Opens `first` and applies the rules until they stick.
    pub fn new(size: Size, mines: &CellSet, first: Cell) -> Self {
        let open = CellSet::of([first]);
        let mut progress = Self {
            open,
            mines: *mines,
            safe: CellSet::all(size) - *mines - open,
            lines: CellSet::lines_of(size),
            stale_lines: 1 << CellSet::line_of(first),
            paired: [CellSet::EMPTY; 2],
        };
        progress.advance();
        progress
    }

    /// Every safe cell is open, or the third rule opens the rest.
    pub fn is_finished(&self) -> bool {
        self.safe.is_empty() || self.mines.is_empty()
    }

    /// Exchanges an undecided mine and an undecided safe cell, and goes on. No deduction so far
    /// depended on what an undecided cell holds, so a fresh start would come to the same end.
    pub fn exchange(&mut self, cells: [Cell; 2]) {
        for cell in cells {
            self.mines.toggle(cell);
            self.safe.toggle(cell);
            self.stale_lines |= 0b111 << (CellSet::line_of(cell) - 1);
        }
        self.advance();
    }

    fn advance(&mut self) {
        self.apply_singles();
        while self.apply_pairs() {}
    }

    fn apply_singles(&mut self) {
        while self.stale_lines != 0 {
            let line = self.stale_lines.trailing_zeros() as usize;
            loop {
                let sees_one_kind = self.mines.spread_line(line) ^ self.safe.spread_line(line);
                let decided = widen(self.open.lines[line] & sees_one_kind);
                if decided == 0 {
                    break;
                }
                self.decide(line - 1, decided);
                self.decide(line, decided);
                self.decide(line + 1, decided);
            }
            self.stale_lines &= !(1 << line);
        }
    }

    #[inline(always)]
    fn decide(&mut self, line: usize, cells: u64) {
        let (mines, safe) = (self.mines.lines[line] & cells, self.safe.lines[line] & cells);
        self.mines.lines[line] ^= mines;
        self.safe.lines[line] ^= safe;
        self.open.lines[line] |= safe;
        self.stale_lines |= (u64::from(mines | safe != 0) * 0b111) << (line - 1);
    }

    /// Tries each number near a change with its partners, and says whether any cell was decided.
    fn apply_pairs(&mut self) -> bool {
        let mut changed = CellSet::EMPTY;
        let mut stuck = CellSet::EMPTY;
        for line in self.lines.clone() {
            let (mines, safe) = (self.mines.lines[line], self.safe.lines[line]);
            changed.lines[line] = (mines ^ self.paired[0].lines[line]) | (safe ^ self.paired[1].lines[line]);
            (self.paired[0].lines[line], self.paired[1].lines[line]) = (mines, safe);
            stuck.lines[line] = self.open.lines[line] & self.mines.spread_line(line);
        }
        let mut moved = false;
        for line in self.lines.clone() {
            for bit in bits(stuck.lines[line] & changed.spread_line(line)) {
                let number = CellSet::cell_at(line, bit);
                let decided = self.decided_by_pairs(number, &stuck);
                if decided != 0 {
                    for row in 0..7 {
                        self.decide_in_patch(number, row, decided);
                    }
                    self.apply_singles();
                    moved = true;
                }
            }
        }
        moved
    }

    fn decided_by_pairs(&self, number: Cell, partners: &CellSet) -> Patch {
        if self.mines.around(number) == 0 {
            return 0;
        }
        let (mines, safe) = (self.mines.patch(number), self.safe.patch(number));
        let mut decided = 0;
        for partner in bits(partners.patch(number) & OVERLAPPING) {
            let (ours, theirs) = (AROUND & !around_bit(partner), around_bit(partner) & !AROUND);
            if (ours & safe | theirs & mines == 0) | (ours & mines | theirs & safe == 0) {
                decided |= ours | theirs;
            }
        }
        decided & (mines | safe)
    }

    fn decide_in_patch(&mut self, centre: Cell, row: usize, patch: Patch) {
        let cells = (patch >> (8 * row) & 0x7F) << centre.column;
        if cells != 0 {
            self.decide(usize::from(centre.row) + row, cells);
        }
    }
}
