//! Short arguments for what the rules cannot prove: suppose the opposite, and follow single numbers to a dead end.

use super::cell_set::CellSet;
use super::knowledge::Knowledge;
use super::proof::remoteness;
use super::tally::{self, Tally};
use crate::grid::Cell;

/// A step is one number or one count.
pub(crate) const MOST_STEPS: usize = 8;
/// Limits on the search: how many cells it tries to prove, for how many of those it tries two cases, and how many
/// cells it tries as the one that the cases differ in.
const MOST_TARGETS: usize = 16;
const MOST_SPLIT_TARGETS: usize = 6;
const MOST_SPLITS: usize = 24;
/// A chain with more steps than this will not be cut down to a short one.
const MOST_RAW_STEPS: usize = 40;

/// A cell, and whether it is taken to be a mine.
pub(crate) type Supposition = (Cell, bool);

#[derive(Clone)]
pub(crate) enum DeadEnd {
    Number(Cell),
    Count(Tally),
}

#[derive(Clone)]
pub(crate) struct Chain {
    /// Which of two cases this is, where there are two.
    pub case: Option<Supposition>,
    /// The numbers that each decide their cells, in order.
    pub numbers: Vec<Cell>,
    pub end: DeadEnd,
}

/// Every chain starts from `supposed`, so its opposite is true.
pub(crate) struct Argument {
    pub supposed: Supposition,
    pub chains: Vec<Chain>,
}

impl Argument {
    pub fn steps(&self) -> usize {
        self.chains.iter().map(|chain| chain.numbers.len() + 1).sum()
    }

    /// The numbers that the player must look at, in the order of their use.
    pub fn clues(&self) -> impl Iterator<Item = Cell> {
        self.chains.iter().flat_map(|chain| {
            let last = match &chain.end {
                DeadEnd::Number(clue) => std::slice::from_ref(clue),
                DeadEnd::Count(tally) => &tally.clues,
            };
            chain.numbers.iter().chain(last).copied()
        })
    }

    pub fn counts(&self) -> bool {
        self.chains.iter().any(|chain| matches!(chain.end, DeadEnd::Count(_)))
    }
}

/// The argument with the fewest numbers that one of `targets` is a mine, or is safe, given what is `known`.
pub(crate) fn find(known: &Knowledge, targets: &CellSet, are_mines: bool, near: Cell) -> Option<Argument> {
    let search = ArgumentSearch { clues: known.clues().cells().collect() };
    let frontier = known.undecided & known.open.spread();
    let by_distance = |cells: CellSet, from: Cell| {
        let mut cells: Vec<Cell> = cells.cells().collect();
        cells.sort_by_key(|&cell| remoteness(cell, from));
        cells.into_iter()
    };
    // The cells that touch no number are all alike.
    let inland = by_distance((*targets & known.undecided) - frontier, near).take(1);
    let targets: Vec<Cell> =
        inland.chain(by_distance(*targets & frontier, near).take(MOST_TARGETS)).collect();

    let direct = |&cell: &Cell| {
        let supposed = (cell, !are_mines);
        Some(Argument { supposed, chains: vec![search.chain(&supposing(known, supposed), None)?] })
    };
    let by_cases = |(cell, split): (Cell, Cell)| {
        let (supposed, start) = ((cell, !are_mines), supposing(known, (cell, !are_mines)));
        let case = |case| search.chain(&supposing(&start, case), Some(case));
        Some(Argument { supposed, chains: vec![case((split, true))?, case((split, false))?] })
    };
    let splits = targets.iter().take(MOST_SPLIT_TARGETS).flat_map(|&cell| {
        by_distance(frontier - CellSet::of([cell]), cell).take(MOST_SPLITS).map(move |split| (cell, split))
    });
    simplest(targets.iter().filter_map(direct)).or_else(|| simplest(splits.filter_map(by_cases)))
}

fn simplest(arguments: impl Iterator<Item = Argument>) -> Option<Argument> {
    arguments.filter(|it| it.steps() <= MOST_STEPS).min_by_key(|it| it.clues().count() + it.steps())
}

pub(crate) fn supposing(known: &Knowledge, (cell, is_mine): Supposition) -> Knowledge {
    let mut known = known.clone();
    if is_mine {
        known.prove_mine(cell)
    } else {
        known.prove_safe(cell)
    }
    known
}

/// Decides the cells of `clue` where it alone can, and gives them.
pub(crate) fn follow(known: &mut Knowledge, clue: Cell) -> Vec<Supposition> {
    let Ok(Some(step)) = known.single(clue) else { return Vec::new() };
    step.safe().for_each(|cell| known.prove_safe(cell));
    step.mines().for_each(|cell| known.prove_mine(cell));
    step.safe().map(|cell| (cell, false)).chain(step.mines().map(|cell| (cell, true))).collect()
}

struct ArgumentSearch {
    clues: Vec<Cell>,
}

impl ArgumentSearch {
    fn dead_end(&self, known: &Knowledge) -> Option<DeadEnd> {
        let broken = self.clues.iter().find(|&&clue| known.single(clue).is_err());
        broken
            .map(|&clue| DeadEnd::Number(clue))
            .or_else(|| tally::broken(known, &self.clues).map(DeadEnd::Count))
    }

    /// Follows every number at once, round after round, so that the first dead end is a near one.
    fn chain(&self, start: &Knowledge, case: Option<Supposition>) -> Option<Chain> {
        let (mut known, mut numbers) = (start.clone(), Vec::new());
        for _ in 0..MOST_STEPS {
            if let Some(end) = self.dead_end(&known) {
                return Some(self.shortened(start, Chain { case, numbers, end }));
            }
            let tells = |clue: &Cell| matches!(known.single(*clue), Ok(Some(_)));
            let round: Vec<Cell> = self.clues.iter().copied().filter(tells).collect();
            if round.is_empty() || numbers.len() + round.len() > MOST_RAW_STEPS {
                break;
            }
            numbers.extend(round.into_iter().filter(|&clue| !follow(&mut known, clue).is_empty()));
        }
        None
    }

    /// Leaves out each number without which there is still a dead end.
    fn shortened(&self, start: &Knowledge, mut chain: Chain) -> Chain {
        for place in (0..chain.numbers.len()).rev() {
            let (mut known, mut numbers) = (start.clone(), chain.numbers.clone());
            numbers.remove(place);
            numbers.retain(|&clue| !follow(&mut known, clue).is_empty());
            if let Some(end) = self.dead_end(&known) {
                (chain.numbers, chain.end) = (numbers, end);
            }
        }
        chain
    }
}
