//! The simplest argument for a cell, in steps that a player can check on the board as it stands.
//!
//! An argument for a safe cell relies only on proved mines. If it needed another safe cell, that other cell would
//! be the simpler one to show.

use super::Position;
use super::cell_set::CellSet;
use super::knowledge::{Deduction, Knowledge, Rule};
use crate::grid::Cell;

/// Why some cells are safe.
pub(crate) struct Proof {
    /// The unflagged mines that the conclusion needs, each after those that it needs in turn.
    pub lemmas: Vec<Deduction>,
    /// `None` where every mine is found, so that the rest is safe.
    pub conclusion: Option<Deduction>,
    /// The safe cell to name.
    pub cell: Cell,
}

/// The simplest proof that one of `targets` is safe, then the nearest. A mine among `flags` is proved
/// like any other, but gets no lemma.
pub(crate) fn of_safety(
    position: &Position,
    targets: &CellSet,
    flags: &CellSet,
    near: Cell,
) -> Option<Proof> {
    let mut trail = Trail::new(position, near);
    let simplest = |trail: &Trail, deductions: &[Deduction]| {
        let proofs = deductions.iter().filter_map(|&conclusion| {
            let cell = nearest(conclusion.safe().filter(|&cell| targets.contains(cell)), near)?;
            let lemmas = trail.lemmas(trail.premises(conclusion), flags);
            Some(Proof { lemmas, conclusion: Some(conclusion), cell })
        });
        proofs.min_by_key(|proof| {
            let pairs = proof.lemmas.iter().chain(&proof.conclusion).filter(|step| step.rule != Rule::Single);
            (pairs.count(), proof.lemmas.len(), remoteness(proof.cell, near))
        })
    };
    trail.learn_mines(&trail.singles());
    if let Some(proof) = simplest(&trail, &trail.singles()) {
        return Some(proof);
    }
    // Each round may lean on the mines of the rounds before.
    let mut deductions = trail.pairs();
    loop {
        let learnt = trail.learn_mines(&deductions);
        deductions.extend(trail.singles());
        if let Some(proof) = simplest(&trail, &deductions) {
            return Some(proof);
        }
        if !learnt {
            break;
        }
        deductions = trail.pairs();
    }
    let cell = nearest(targets.cells(), near).filter(|_| trail.known.mines_left == 0)?;
    Some(Proof { lemmas: trail.lemmas(trail.known.mines.cells().collect(), flags), conclusion: None, cell })
}

/// The last step of an argument by the rules that `mine` is one.
pub(crate) fn of_mine(position: &Position, mine: Cell) -> Option<Deduction> {
    let proves = |deduction: &Deduction| deduction.mines().any(|cell| cell == mine);
    let mut trail = Trail::new(position, mine);
    let singles = trail.singles();
    trail.learn_mines(&singles);
    let mut found = singles.into_iter().chain(trail.pairs()).find(proves);
    if found.is_none() {
        trail.known.settle_watched(&mut |step| found = found.or(Some(step).filter(proves))).ok()?;
    }
    found
}

pub(crate) fn nearest(cells: impl Iterator<Item = Cell>, near: Cell) -> Option<Cell> {
    cells.min_by_key(|&cell| remoteness(cell, near))
}

/// The square of the distance.
pub(super) fn remoteness(cell: Cell, near: Cell) -> u32 {
    u32::from(cell.row.abs_diff(near.row)).pow(2) + u32::from(cell.column.abs_diff(near.column)).pow(2)
}

/// The mines proved so far, each with its reason.
pub(crate) struct Trail {
    pub known: Knowledge,
    /// Nearest first, so that a mine with several reasons gets the nearest.
    clues: Vec<Cell>,
    steps: Vec<Deduction>,
    /// For each proved mine, its place in `steps`.
    step_of: Vec<usize>,
}

impl Trail {
    fn new(position: &Position, near: Cell) -> Self {
        let known = Knowledge::new(position);
        let mut clues: Vec<Cell> = known.clues().cells().collect();
        clues.sort_by_key(|&clue| remoteness(clue, near));
        Self { known, clues, steps: Vec::new(), step_of: vec![0; position.size().area()] }
    }

    /// Every mine that the rules prove without leaning on a safe cell.
    pub fn complete(position: &Position, near: Cell) -> Self {
        let mut trail = Self::new(position, near);
        while trail.learn_mines(&trail.singles()) || trail.learn_mines(&trail.pairs()) {}
        trail
    }

    fn singles(&self) -> Vec<Deduction> {
        self.clues.iter().filter_map(|&clue| self.known.single(clue).ok()?).collect()
    }

    fn pairs(&self) -> Vec<Deduction> {
        self.clues.iter().flat_map(|&clue| self.known.pairs(clue)).collect()
    }

    /// Says whether any mine was new.
    fn learn_mines(&mut self, deductions: &[Deduction]) -> bool {
        let before = self.steps.len();
        for &deduction in deductions {
            let new: Vec<Cell> =
                deduction.mines().filter(|&cell| self.known.undecided.contains(cell)).collect();
            for &mine in &new {
                self.known.prove_mine(mine);
                self.step_of[self.known.size.index(mine)] = self.steps.len();
            }
            self.steps.extend((!new.is_empty()).then_some(deduction));
        }
        self.steps.len() > before
    }

    fn premises(&self, deduction: Deduction) -> Vec<Cell> {
        premises(deduction, &self.known)
    }

    /// The steps that prove those of `mines` that have no flag, with the steps that they need.
    pub fn lemmas(&self, mut mines: Vec<Cell>, flags: &CellSet) -> Vec<Deduction> {
        let mut needed = Vec::new();
        while let Some(mine) = mines.pop() {
            let step = self.step_of[self.known.size.index(mine)];
            if !flags.contains(mine) && !needed.contains(&step) {
                needed.push(step);
                mines.extend(self.premises(self.steps[step]));
            }
        }
        needed.sort_unstable();
        needed.into_iter().map(|step| self.steps[step]).collect()
    }
}

/// The proved mines without which `deduction` would not follow. Those that a pair shares, or that only
/// its heavy number touches, can be left as hidden cells with the same result.
pub(crate) fn premises(deduction: Deduction, known: &Knowledge) -> Vec<Cell> {
    let mines_round = |clue| known.size.neighbours(clue).filter(|&cell| known.mines.contains(cell));
    match deduction.rule {
        Rule::Single if deduction.safe().next().is_none() => Vec::new(),
        Rule::Single => mines_round(deduction.clue).collect(),
        Rule::Pair { heavy, light, .. } => {
            mines_round(light).filter(|&cell| cell.distance(heavy) > 1).collect()
        }
    }
}
