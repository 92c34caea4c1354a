//! Turns a layout that needs a guess into one that does not, by moving mines where the rules get stuck.

use super::rules::Progress;
use super::shuffle::Shuffle;
use crate::grid::{Cell, Size};
use crate::solver::cell_set::CellSet;

/// The most repairs that one deal makes.
const MAX_REPAIRS: u32 = 10_000;

/// Repairs `mines` until the rules finish the board from `first`.
pub(super) fn repair(size: Size, mut mines: CellSet, first: Cell, shuffle: &mut Shuffle) -> Option<CellSet> {
    let movable = CellSet::all(size) - CellSet::of([first]).spread();
    let mut progress = Progress::new(size, &mines, first);
    for _ in 0..MAX_REPAIRS {
        let undecided = progress.mines | progress.safe;
        let frontier = undecided & progress.open.spread();
        // With no frontier, the open cells are walled in, and a mine of the wall must go.
        let stuck = pick(shuffle, frontier & movable)
            .or_else(|| pick(shuffle, (mines - undecided) & undecided.spread() & movable))?;
        let opposite = if mines.contains(stuck) { movable - mines } else { movable & mines };
        // Swapping with a cell that touches no open number changes nothing that the rules have already used.
        let partner = pick(shuffle, opposite & (undecided - frontier)).or_else(|| pick(shuffle, opposite))?;
        mines.toggle(stuck);
        mines.toggle(partner);
        if undecided.contains(stuck) && undecided.contains(partner) {
            progress.exchange([stuck, partner]);
        } else {
            progress = Progress::new(size, &mines, first);
        }
        if progress.is_finished() {
            return Some(mines);
        }
    }
    None
}

fn pick(shuffle: &mut Shuffle, cells: CellSet) -> Option<Cell> {
    match cells.len() {
        0 => None,
        count => cells.nth(shuffle.below(count)),
    }
}
