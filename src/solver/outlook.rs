//! How well a game stands after a guess, from 0 for lost to 1 where no other guess is in sight.
//!
//! The weights were chosen by playing the same Expert boards with different values.

use super::Budget;
use super::analysis::Analysis;
use crate::grid::Cell;

/// How many safe moves after the guess are played out.
const DEPTH: u8 = 2;
/// With more useful safe cells than this, being stuck again soon is too rare to be worth playing out.
const FEW_SAFE_CELLS: usize = 2;
/// The chance that a safe cell leads to no other.
const DEAD_END_CHANCE: f64 = 0.45;
/// What being stuck costs beyond the next guess's risk, since more guesses may follow.
const STUCK_COST: f64 = 0.04;
/// How much the second safest cell counts, since one guess is often not enough.
const SECOND_CHOICE_WEIGHT: f64 = 0.45;

/// The outlook for guessing `cell`, its own risk included. It stops short once it cannot pass `rival`,
/// and gives `None` when the budget runs out.
pub(super) fn of_guess(analysis: &Analysis, cell: Cell, rival: f64, budget: &mut Budget) -> Option<f64> {
    let outcomes = outcomes(analysis, cell, budget)?;
    if matches!(&outcomes[..], [(_, only)] if only.known.safe.is_empty()) {
        // Its number is known already, so opening it teaches nothing.
        return Some(0.0);
    }
    let mut most = 1.0 - analysis.chance(cell);
    for (likelihood, after) in &outcomes {
        most -= likelihood * setback(after, DEPTH, budget)?;
        if most <= rival {
            break;
        }
    }
    Some(most)
}

/// The position after each number that `cell` can show, with its likelihood.
fn outcomes(analysis: &Analysis, cell: Cell, budget: &mut Budget) -> Option<Vec<(f64, Analysis)>> {
    let known = &analysis.known;
    let fewest = known.mines.around(cell).count_ones() as u8;
    let (mut outcomes, mut unseen) = (Vec::new(), 1.0 - analysis.chance(cell));
    for number in fewest..=fewest + known.undecided.around(cell).count_ones() as u8 {
        if unseen < 1e-9 {
            break;
        }
        let mut supposed = known.clone();
        supposed.reveal(cell, number);
        let Ok(after) = Analysis::new(supposed, budget) else { continue };
        if !after.exact {
            return None;
        }
        let likelihood = after.layouts.over(analysis.layouts);
        unseen -= likelihood;
        outcomes.push((likelihood, after));
    }
    Some(outcomes)
}

/// How much the next guess is expected to take from the outlook.
fn setback(analysis: &Analysis, depth: u8, budget: &mut Budget) -> Option<f64> {
    let known = &analysis.known;
    if known.undecided.is_empty() {
        return Some(0.0);
    }
    // A safe cell that touches nothing undecided only puts the guess off.
    let useful = known.safe & known.undecided.spread();
    match useful.cells().next() {
        Some(cell) if depth > 0 && useful.len() <= FEW_SAFE_CELLS => (outcomes(analysis, cell, budget)?
            .iter())
        .map(|(likelihood, after)| Some(likelihood * setback(after, depth - 1, budget)?))
        .sum(),
        _ => Some(DEAD_END_CHANCE.powi(useful.len() as i32) * cost_of_being_stuck(analysis)),
    }
}

fn cost_of_being_stuck(analysis: &Analysis) -> f64 {
    let undecided = &analysis.known.undecided;
    let (mut least, mut second) = (0.5, 0.5);
    for cell in undecided.cells() {
        let chance = analysis.chance(cell);
        // A cell with no undecided neighbour would show nothing new.
        if chance < second && undecided.around(cell).count_ones() > 1 {
            (least, second) = (chance.min(least), chance.max(least));
        }
    }
    STUCK_COST + least + (second - least) * SECOND_CHOICE_WEIGHT
}
