//! Chances where counting is too much work. None of this proves anything.

use super::Budget;
use super::cell_set::{CellSet, patch_cells};
use super::frontier::{Few, Frontier};
use super::knowledge::Knowledge;
use crate::grid::Cell;

const ROUNDS: u64 = 30;
/// The work charged for one message in one round.
const MESSAGE_WORK: u64 = 25;
/// Odds stay within this factor of even, so that their products stay finite.
const MAX_ODDS: f64 = 1e6;

/// Belief propagation over the `dropped` groups: each clue tells each of its cells what odds of a mine
/// the others leave it. `free` holds those cells and the ones that touch no number, at `density` overall.
///
/// Where clues share cells, a clue's message comes back to it through the others, and plain propagation becomes
/// sure of a wrong layout. So each message is weakened to the square root of its odds, and is divided out twice
/// from what its own clue receives. This is fractional belief propagation, with a power of 2.
pub(super) fn spread(
    frontier: &Frontier,
    dropped: &[u16],
    free: CellSet,
    density: f64,
    budget: &mut Budget,
    report: &mut dyn FnMut(Cell, f64),
) {
    let mut cells = Vec::new();
    let mut members = vec![Few::<u16>::default(); frontier.clues.len()];
    for group in dropped.iter().map(|&group| frontier.group(group)) {
        for &cell in group.cells.iter() {
            group.clues.iter().for_each(|&clue| members[usize::from(clue)].push(cells.len() as u16));
            cells.push(cell);
        }
    }
    budget.spend(ROUNDS * MESSAGE_WORK * members.iter().map(|cells| cells.len() as u64).sum::<u64>());
    let inland = free - CellSet::of(cells.iter().copied());
    let mut messages = vec![[1.0; 8]; members.len()];
    // The product of the messages to each cell, and the odds of a cell that gets none.
    let mut evidence = vec![1.0; cells.len()];
    let mut base = odds(density);
    for _ in 0..ROUNDS {
        for ((clue, members), messages) in frontier.clues.iter().zip(&members).zip(&mut messages) {
            let mut heard = Few::default();
            for (&cell, message) in members.iter().zip(*messages) {
                heard.push(base * evidence[usize::from(cell)] / (message * message));
            }
            for (place, (&cell, message)) in members.iter().zip(messages).enumerate() {
                let tempered = odds_left(&heard, place, clue.need.into()).sqrt();
                // Going only half way stops the messages from swinging.
                let change = (tempered / *message).sqrt();
                *message *= change;
                evidence[usize::from(cell)] *= change;
            }
        }
        let expected = evidence.iter().map(|evidence| chance(base * evidence)).sum::<f64>()
            + inland.len() as f64 * chance(base);
        base = bounded(base * odds(density) / odds(expected / free.len() as f64));
    }
    cells.iter().zip(evidence).for_each(|(&cell, evidence)| report(cell, chance(base * evidence)));
    inland.cells().for_each(|cell| report(cell, chance(base)));
}

/// The odds that a clue's other cells hold one mine too few, against holding all of `need`.
fn odds_left(heard: &[f64], place: usize, need: usize) -> f64 {
    let mut ways = [0.0; 9];
    ways[0] = 1.0;
    for (_, odds) in heard.iter().enumerate().filter(|&(other, _)| other != place) {
        (1..need + 1).rev().for_each(|mines| ways[mines] += ways[mines - 1] * odds);
    }
    bounded(ways[need.saturating_sub(1)] / ways[need].max(f64::MIN_POSITIVE))
}

fn bounded(odds: f64) -> f64 {
    odds.clamp(1.0 / MAX_ODDS, MAX_ODDS)
}

fn odds(chance: f64) -> f64 {
    bounded(chance / (1.0 - chance).max(0.0))
}

fn chance(odds: f64) -> f64 {
    odds / (1.0 + odds)
}

/// A rough chance for an undecided cell: the highest that any one number gives it, or else the density of mines.
pub(crate) fn glance(known: &Knowledge, cell: Cell) -> f64 {
    let share = |clue| f64::from(known.need(clue)) / f64::from(known.undecided.around(clue).count_ones());
    let worst = patch_cells(cell, known.open.around(cell)).map(share).reduce(f64::max);
    chance(odds(worst.unwrap_or_else(|| f64::from(known.mines_left) / known.undecided.len() as f64)))
}
