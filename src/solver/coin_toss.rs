//! 50/50s: two ways to place some mines that no number will ever tell apart.

use super::Budget;
use super::analysis::Analysis;
use super::cell_set::{CellSet, patch_cells};
use super::knowledge::Knowledge;
use crate::grid::Cell;

/// The work allowed for finding how likely the tosses are.
const COUNTING_WORK: u64 = 4_000_000;
/// A toss that looks rarer than this is not worth a count.
const NEGLIGIBLE: f64 = 0.003;

/// Two sets of cells of one size, of which one may be all mines and the other all safe.
type Sides = [Vec<Cell>; 2];

/// A 50/50 that the game may come to.
pub(super) struct Threat {
    /// The cells of the 50/50 and its [`witnesses`]. If any of them is opened safely, the 50/50 cannot happen.
    pub cells: CellSet,
    /// The share of the layouts in which it is a 50/50.
    pub chance: f64,
}

/// A cell of a 50/50 that cannot be avoided. That guess must be made some time, and making it now may show a number
/// that saves another guess.
pub(super) fn unavoidable(known: &Knowledge) -> Option<Cell> {
    let is_blind = |sides: &Sides| witnesses(known, sides).is_some_and(|cells| cells.is_empty());
    chains(known).into_iter().find(is_blind).map(|sides| sides[0][0])
}

/// The 50/50s that are likely enough to matter, as far as the work allows.
pub(super) fn threats(analysis: &Analysis) -> Vec<Threat> {
    let known = &analysis.known;
    let mut budget = Budget::new(COUNTING_WORK);
    let mut threats: Vec<Threat> = Vec::new();
    for sides in chains(known).into_iter().chain(blocks(known)) {
        let Some(witnesses) = witnesses(known, &sides) else { continue };
        let mines = || witnesses.iter().chain(&sides[0]).copied();
        if mines().map(|cell| analysis.chance(cell)).product::<f64>() < NEGLIGIBLE {
            continue;
        }
        let cells = CellSet::of(mines().chain(sides[1].iter().copied()));
        // A short chain can also be a block.
        if threats.iter().any(|threat| threat.cells == cells) {
            continue;
        }
        let mut supposed = known.clone();
        mines().for_each(|cell| supposed.prove_mine(cell));
        sides[1].iter().for_each(|&cell| supposed.prove_safe(cell));
        match Analysis::new(supposed, &mut budget) {
            Ok(given) if !given.exact => break,
            // The sides can be exchanged, so the other way round has as many layouts.
            Ok(given) => threats.push(Threat { cells, chance: 2.0 * given.layouts.over(analysis.layouts) }),
            Err(_) => {}
        }
    }
    threats
}

/// The undecided cells whose numbers would tell the sides apart, so that it is a 50/50 only if they are
/// all mines. `None` if a cell that is known to be safe tells them apart.
fn witnesses(known: &Knowledge, sides: &Sides) -> Option<Vec<Cell>> {
    let mut witnesses = Vec::new();
    for cell in sides.iter().flatten().flat_map(|&cell| known.size.neighbours(cell)) {
        let touches = |side: &[Cell]| side.iter().filter(|other| other.distance(cell) == 1).count();
        let is_outside = !sides.iter().any(|side| side.contains(&cell));
        if is_outside && !known.mines.contains(cell) && touches(&sides[0]) != touches(&sides[1]) {
            if !known.undecided.contains(cell) {
                return None;
            }
            if !witnesses.contains(&cell) {
                witnesses.push(cell);
            }
        }
    }
    Some(witnesses)
}

/// Runs of cells that are mines and safe by turns, since each link is a number with one mine in two cells.
fn chains(known: &Knowledge) -> Vec<Sides> {
    let is_link = |&clue: &Cell| known.need(clue) == 1 && known.undecided.around(clue).count_ones() == 2;
    let links = CellSet::of(known.clues().cells().filter(is_link));
    let (mut chains, mut reached) = (Vec::new(), CellSet::EMPTY);
    for start in (known.undecided & links.spread()).cells() {
        let (mut sides, mut pending) = (Sides::default(), vec![(start, 0)]);
        while let Some((cell, side)) = pending.pop() {
            if reached.contains(cell) {
                continue;
            }
            reached.insert(cell);
            sides[side].push(cell);
            for link in patch_cells(cell, links.around(cell)) {
                pending.extend(patch_cells(link, known.undecided.around(link)).map(|next| (next, 1 - side)));
            }
        }
        // The mine count tells unequal sides apart.
        if !sides[0].is_empty() && sides[0].len() == sides[1].len() {
            chains.push(sides);
        }
    }
    chains
}

/// Pairs of undecided cells side by side, and squares of four split by their diagonals. Those deep
/// among undecided cells are left out, since they have too many witnesses to be likely.
fn blocks(known: &Knowledge) -> Vec<Sides> {
    let is_exposed = |&cell: &Cell| known.undecided.around(cell).count_ones() < 9;
    let fits = |cells: &[Cell]| {
        cells.iter().all(|&cell| known.undecided.contains(cell)) && cells.iter().any(is_exposed)
    };
    let mut blocks = Vec::new();
    for cell in known.undecided.cells() {
        let [right, below, across] =
            [(1, 0), (0, 1), (1, 1)].map(|(columns, rows)| Cell::new(cell.column + columns, cell.row + rows));
        for other in [right, below] {
            if fits(&[cell, other]) {
                blocks.push([vec![cell], vec![other]]);
            }
        }
        if fits(&[cell, right, below, across]) {
            blocks.push([vec![cell, across], vec![right, below]]);
        }
    }
    blocks
}
