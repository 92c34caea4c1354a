//! What has been proved so far, and the rules that prove more from one or two numbers.

use super::cell_set::{AROUND, CellSet, OVERLAPPING, Patch, around_bit, bits, patch_cell, patch_cells};
use super::{Contradiction, Position};
use crate::grid::{Cell, Size};

/// The rule that a [`Deduction`] uses.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Rule {
    /// The number has all its mines, or only just room for them.
    Single,
    /// `heavy` needs so many more mines than `light` that its own cells are mines and `light`'s are safe.
    /// The hidden cells that they share hold `shared` mines, of which `unproved` are yet to be found.
    Pair { heavy: Cell, light: Cell, shared: u8, unproved: u8 },
}

/// One use of a rule.
#[derive(Clone, Copy)]
pub(crate) struct Deduction {
    pub rule: Rule,
    /// The number, or one of the pair.
    pub clue: Cell,
    safe: Patch,
    mines: Patch,
}

impl Deduction {
    pub fn safe(self) -> impl Iterator<Item = Cell> {
        patch_cells(self.clue, self.safe)
    }

    pub fn mines(self) -> impl Iterator<Item = Cell> {
        patch_cells(self.clue, self.mines)
    }
}

/// Every cell is in just one of `open`, `safe`, `mines` and `undecided`.
#[derive(Clone)]
pub(crate) struct Knowledge {
    pub size: Size,
    pub open: CellSet,
    /// Proved safe, but still hidden.
    pub safe: CellSet,
    pub mines: CellSet,
    pub undecided: CellSet,
    /// The total less the proved mines. It is negative only in a contradiction.
    pub mines_left: i32,
    /// Each open number less the proved mines that it touches.
    needs: Vec<i8>,
    /// The cells near a change since each rule was last tried there.
    stale_singles: CellSet,
    stale_pairs: CellSet,
}

impl Knowledge {
    pub fn new(position: &Position) -> Self {
        let size = position.size();
        let (mut open, mut needs) = (CellSet::EMPTY, vec![0; size.area()]);
        size.cells().for_each(|cell| {
            if let Some(number) = position.number(cell) {
                open.insert(cell);
                needs[size.index(cell)] = number.min(9) as i8;
            }
        });
        Self {
            size,
            open,
            safe: CellSet::EMPTY,
            mines: CellSet::EMPTY,
            undecided: CellSet::all(size) - open,
            mines_left: position.mines().min(size.area() + 1) as i32,
            needs,
            stale_singles: open,
            stale_pairs: open,
        }
    }

    pub fn need(&self, clue: Cell) -> i32 {
        self.needs[self.size.index(clue)].into()
    }

    /// The numbers that touch an undecided cell.
    pub fn clues(&self) -> CellSet {
        self.open & self.undecided.spread()
    }

    /// Opens a cell that is not a proved mine.
    pub fn reveal(&mut self, cell: Cell, number: u8) {
        self.prove_safe(cell);
        self.safe.remove(cell);
        self.open.insert(cell);
        self.needs[self.size.index(cell)] = number as i8 - self.mines.around(cell).count_ones() as i8;
    }

    pub fn prove_safe(&mut self, cell: Cell) {
        self.safe.insert(cell);
        self.decide(cell);
    }

    pub fn prove_mine(&mut self, cell: Cell) {
        self.mines.insert(cell);
        self.mines_left -= 1;
        for clue in patch_cells(cell, self.open.around(cell)) {
            self.needs[self.size.index(clue)] -= 1;
        }
        self.decide(cell);
    }

    fn decide(&mut self, cell: Cell) {
        self.undecided.remove(cell);
        self.stale_singles.insert_around(cell);
        self.stale_pairs.insert_around(cell);
    }

    /// What `clue` proves alone.
    pub fn single(&self, clue: Cell) -> Result<Option<Deduction>, Contradiction> {
        let (cells, need) = (self.undecided.around(clue), self.need(clue));
        if need == 0 {
            return Ok((cells != 0).then_some(Deduction { rule: Rule::Single, clue, safe: cells, mines: 0 }));
        }
        let room = cells.count_ones() as i32;
        if need < 0 || need > room {
            return Err(Contradiction);
        }
        Ok((need == room).then_some(Deduction { rule: Rule::Single, clue, safe: 0, mines: cells }))
    }

    /// What `clue` proves with each number that shares an undecided cell with it.
    pub fn pairs(&self, clue: Cell) -> impl Iterator<Item = Deduction> {
        let undecided = self.undecided.patch(clue);
        let ours = undecided & AROUND;
        bits(self.open.patch(clue) & OVERLAPPING).filter_map(move |bit| {
            let theirs = undecided & around_bit(bit);
            if ours & theirs == 0 || ours == theirs {
                return None;
            }
            let partner = patch_cell(clue, bit);
            let (only_ours, only_theirs) = (ours & !theirs, theirs & !ours);
            let excess = self.need(clue) - self.need(partner);
            let (heavy, light, mines, safe) = if excess == only_ours.count_ones() as i32 {
                (clue, partner, only_ours, only_theirs)
            } else if -excess == only_theirs.count_ones() as i32 {
                (partner, clue, only_theirs, only_ours)
            } else {
                return None;
            };
            let proved = (self.mines.around(clue) & around_bit(bit)).count_ones() as i32;
            let (shared, unproved) = ((self.need(light) + proved) as u8, self.need(light) as u8);
            Some(Deduction { rule: Rule::Pair { heavy, light, shared, unproved }, clue, safe, mines })
        })
    }

    /// Applies both rules until nothing changes.
    pub fn settle(&mut self) -> Result<(), Contradiction> {
        self.settle_watched(&mut |_| {})
    }

    /// As [`Self::settle`], showing each deduction to `watch`.
    pub fn settle_watched(&mut self, watch: &mut dyn FnMut(Deduction)) -> Result<(), Contradiction> {
        while self.sweep_singles(watch)? || self.sweep_pairs(watch) {}
        Ok(())
    }

    /// Tries each number near a change once, and says whether any decided a cell.
    pub fn sweep_singles(&mut self, watch: &mut dyn FnMut(Deduction)) -> Result<bool, Contradiction> {
        let mut moved = false;
        for line in CellSet::lines_of(self.size) {
            for bit in bits(std::mem::take(&mut self.stale_singles.lines[line]) & self.open.lines[line]) {
                if let Some(deduction) = self.single(CellSet::cell_at(line, bit))? {
                    self.apply(deduction, watch);
                    moved = true;
                }
            }
        }
        Ok(moved)
    }

    fn sweep_pairs(&mut self, watch: &mut dyn FnMut(Deduction)) -> bool {
        let mut moved = false;
        for line in CellSet::lines_of(self.size) {
            let clues = self.open.lines[line] & self.undecided.spread_line(line);
            for bit in bits(std::mem::take(&mut self.stale_pairs.lines[line]) & clues) {
                let clue = CellSet::cell_at(line, bit);
                let found = self.pairs(clue).next();
                if let Some(deduction) = found {
                    self.apply(deduction, watch);
                    // The same number may prove more when it is paired with another.
                    self.stale_pairs.insert(clue);
                    moved = true;
                }
            }
        }
        moved
    }

    fn apply(&mut self, deduction: Deduction, watch: &mut dyn FnMut(Deduction)) {
        watch(deduction);
        deduction.safe().for_each(|cell| self.prove_safe(cell));
        deduction.mines().for_each(|cell| self.prove_mine(cell));
    }
}
