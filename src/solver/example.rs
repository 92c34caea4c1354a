//! One layout that fits a position, to show that a cell is not certain.

use super::Budget;
use super::analysis::Analysis;
use super::knowledge::Knowledge;
use crate::layout::Layout;

/// A layout that fits all that is `known`, and is like `model` wherever it can be.
///
/// `None` where there is none, or the work cap is reached first.
pub(crate) fn layout(mut known: Knowledge, model: &Layout) -> Option<Layout> {
    let mut budget = Budget::for_position();
    loop {
        // After an exact count, an undecided cell is a mine in one layout and safe in another.
        known = Analysis::new(known, &mut budget).ok().filter(|analysis| analysis.exact)?.known;
        let beside_number = known.undecided & known.open.spread();
        match beside_number.cells().next() {
            Some(cell) if model.is_mine(cell) => known.prove_mine(cell),
            Some(cell) => known.prove_safe(cell),
            None => break,
        }
    }
    // No number touches the rest, so any of them can take the mines that are left.
    let (likely, others): (Vec<_>, Vec<_>) = known.undecided.cells().partition(|&cell| model.is_mine(cell));
    let rest = likely.into_iter().chain(others).take(known.mines_left.try_into().ok()?);
    Some(Layout::new(known.size, known.mines.cells().chain(rest)))
}
