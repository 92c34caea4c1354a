//! Rules on a press in a Strict game.

use serde::{Deserialize, Serialize};

use super::explanation::{Explanation, Statement};
use super::hint;
use super::marks::Badge;
use crate::grid::Cell;
use crate::layout::Layout;
use crate::solver::analysis::Analysis;
use crate::solver::knowledge::Knowledge;
use crate::solver::{Budget, Position, example};

/// The mines of the layout that is shown are marked as far as this from the cell that was pressed.
const NEAR: u8 = 2;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ruling {
    /// Cells that are proved safe, and so need no ruling later.
    pub safe: Vec<Cell>,
    /// How a pressed cell could be a mine, if it is unproved while another is proved.
    pub slip: Option<Explanation>,
}

pub(super) fn rule(position: &Position, pressed: &[Cell]) -> Option<Ruling> {
    let unproved = |known: &Knowledge| pressed.iter().copied().find(|&cell| !known.safe.contains(cell));
    let mut known = Knowledge::new(position);
    known.settle().ok()?;
    if unproved(&known).is_some() {
        known = Analysis::new(known, &mut Budget::for_position()).ok()?.known;
    }
    let slip =
        unproved(&known).filter(|_| !known.safe.is_empty()).and_then(|cell| slip(position, &known, cell));
    Some(Ruling { safe: known.safe.cells().collect(), slip })
}

/// `None` past the work cap, where the cell may have a proof after all.
fn slip(position: &Position, known: &Knowledge, cell: Cell) -> Option<Explanation> {
    if known.mines.contains(cell) {
        return Some(hint::reason(position, &[], cell)?.answer);
    }
    let mut supposed = known.clone();
    supposed.prove_mine(cell);
    // A layout that took after the real one would give its mines away.
    let layout = example::layout(supposed, &Layout::new(position.size(), []))?;
    let is_shown = |&other: &Cell| other.distance(cell) <= NEAR && known.open.spread().contains(other);
    let others: Vec<Cell> =
        position.size().cells().filter(|&it| it != cell && layout.is_mine(it)).filter(is_shown).collect();
    let marked = Explanation::new(cell).mark([cell].into_iter().chain(others.clone()), Badge::IfMine);
    Some(marked.say(Statement::CouldBeMine { cell, others }))
}
