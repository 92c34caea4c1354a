//! Every cell's chance of a mine: the components' counts, joined by the total number of mines.

use super::cell_set::CellSet;
use super::count::Count;
use super::frontier::Frontier;
use super::knowledge::Knowledge;
use super::sweep::{Counted, Sweep};
use super::{Budget, Contradiction, estimate};
use crate::grid::Cell;

/// How near to 0 or 1 a chance may come without a proof.
const DOUBT: f64 = 1e-12;

pub(crate) struct Analysis {
    /// What is known about the position, including everything that the counting proved.
    pub known: Knowledge,
    /// Whether every layout was counted. If not, the proofs stand and the other chances are estimates.
    pub exact: bool,
    pub(super) layouts: Count,
    chances: Vec<f64>,
}

impl Analysis {
    pub fn new(mut known: Knowledge, budget: &mut Budget) -> Result<Self, Contradiction> {
        known.settle()?;
        let size = known.size;
        let frontier = Frontier::new(&known);
        budget.spend((size.area() * 4 + frontier.groups.len() * 150) as u64);
        let mut sweep = Sweep::new(&frontier);
        // Dropping the clues of a component that is too hard only adds layouts, so proofs stay sound.
        let (mut counted, mut counted_groups, mut dropped) = (Vec::new(), Vec::new(), Vec::new());
        for groups in frontier.components() {
            match sweep.count(&groups, budget)? {
                Some(component) => {
                    counted.push(component);
                    counted_groups.extend(groups);
                }
                None => dropped.extend(groups),
            }
        }
        let cells = counted_groups.iter().flat_map(|&group| frontier.group(group).cells.iter().copied());
        let free = known.undecided - CellSet::of(cells);
        let joined = join(&sweep, &counted, free.len(), known.mines_left, budget)?;
        let tallies = sweep.tally(&counted, &joined.weights);

        let chances = vec![0.0; size.area()];
        let mut analysis = Self { known, exact: dropped.is_empty(), layouts: joined.layouts, chances };
        for group in counted_groups {
            let cells = frontier.group(group).cells;
            analysis.record(cells.iter().copied(), tallies[usize::from(group)]);
        }
        analysis.record(free.cells(), joined.free_tally);
        if !analysis.exact && joined.free_tally.iter().all(|&weight| weight > 0.0) {
            let density = joined.free_tally[0] / (joined.free_tally[0] + joined.free_tally[1]);
            estimate::spread(&frontier, &dropped, free, density, budget, &mut |cell, chance| {
                analysis.chances[size.index(cell)] = chance.clamp(DOUBT, 1.0 - DOUBT);
            });
        }
        Ok(analysis)
    }

    /// The chance that `cell` is a mine. It is 0 or 1 only where that is proved.
    pub fn chance(&self, cell: Cell) -> f64 {
        if self.known.mines.contains(cell) { 1.0 } else { self.chances[self.known.size.index(cell)] }
    }

    fn record(&mut self, cells: impl Iterator<Item = Cell>, [mines, safe]: [f64; 2]) {
        if mines == 0.0 {
            cells.for_each(|cell| self.known.prove_safe(cell));
        } else if safe == 0.0 {
            cells.for_each(|cell| self.known.prove_mine(cell));
        } else {
            let chance = (mines / (mines + safe)).clamp(DOUBT, 1.0 - DOUBT);
            cells.for_each(|cell| self.chances[self.known.size.index(cell)] = chance);
        }
    }
}

/// The cells that the numbers prove safe whatever the mine count. `None` past the work cap.
pub(crate) fn safe_by_numbers(known: &Knowledge, budget: &mut Budget) -> Option<CellSet> {
    let frontier = Frontier::new(known);
    let mut sweep = Sweep::new(&frontier);
    let (mut counted, mut groups) = (Vec::new(), Vec::new());
    for component in frontier.components() {
        counted.push(sweep.count(&component, budget).ok()??);
        groups.extend(component);
    }
    let weights: Vec<Vec<f64>> = counted.iter().map(|it| vec![1.0; sweep.ways(it).len()]).collect();
    let tallies = sweep.tally(&counted, &weights);
    groups.retain(|&group| tallies[usize::from(group)][0] == 0.0);
    Some(CellSet::of(groups.into_iter().flat_map(|group| frontier.group(group).cells.iter().copied())))
}

struct Joined {
    layouts: Count,
    /// For each component and each of its mine counts, the relative ways to fill the rest of the board.
    weights: Vec<Vec<f64>>,
    /// The weight of the mines and of the safe cells among the free cells.
    free_tally: [f64; 2],
}

/// Mines are counted here as extras: those beyond the fewest that each component can hold.
fn join(
    sweep: &Sweep,
    components: &[Counted],
    free: usize,
    mines_left: i32,
    budget: &mut Budget,
) -> Result<Joined, Contradiction> {
    let fewest: usize = components.iter().map(Counted::fewest_mines).sum();
    let spare = usize::try_from(mines_left - fewest as i32).map_err(|_| Contradiction)?;

    // The ways for the components before each one to hold each number of extras.
    let mut prefixes = Vec::with_capacity(components.len());
    let mut all = vec![Count::ONE];
    for component in components {
        let ways = sweep.ways(component);
        budget.spend(10 * (all.len() * ways.len()) as u64);
        let mut longer = vec![Count::ZERO; all.len() + ways.len() - 1];
        for (own, &ways) in ways.iter().enumerate() {
            let ways = Count::new(ways);
            longer[own..].iter_mut().zip(&all).for_each(|(sum, &earlier)| *sum += earlier * ways);
        }
        prefixes.push(std::mem::replace(&mut all, longer));
    }

    // The ways to finish the board, for each number of extras used so far.
    let mut rest = vec![Count::ZERO; all.len()];
    let (mut layouts, mut free_tally) = (Count::ZERO, [Count::ZERO; 2]);
    for (mines, choices) in Count::choices(free).enumerate().take(spare.min(free) + 1) {
        if let Some(&ways) = all.get(spare - mines) {
            rest[spare - mines] = choices;
            layouts += ways * choices;
            free_tally[0] += ways * choices * Count::new(mines as f64);
            free_tally[1] += ways * choices * Count::new((free - mines) as f64);
        }
    }
    if layouts == Count::ZERO {
        return Err(Contradiction);
    }

    let mut weights = vec![Vec::new(); components.len()];
    for ((component, prefix), weights) in components.iter().zip(&prefixes).zip(&mut weights).rev() {
        let mut earlier_rest = vec![Count::ZERO; prefix.len()];
        for (own, &ways) in sweep.ways(component).iter().enumerate() {
            let (count, mut weight) = (Count::new(ways), Count::ZERO);
            for ((&before, &after), sum) in prefix.iter().zip(&rest[own..]).zip(&mut earlier_rest) {
                weight += before * after;
                *sum += count * after;
            }
            // A mine count that the component cannot hold may outweigh all that it can.
            weights.push(if ways == 0.0 { 0.0 } else { weight.over(layouts) });
        }
        rest = earlier_rest;
    }
    Ok(Joined { layouts, weights, free_tally: free_tally.map(|weight| weight.over(layouts)) })
}
