//! Which cell to open when none is safe.

use super::analysis::Analysis;
use super::cell_set::CellSet;
use super::{Budget, endgame};
use crate::grid::Cell;

/// The work allowed for looking ahead.
const LOOK_AHEAD_WORK: u64 = 12_000_000;
/// How many of the cells that touch no number are tried.
const INLAND_CANDIDATES: usize = 12;
/// What a safe next move is worth beyond its safety, since it may lead to more.
const PROGRESS_BONUS: f64 = 0.05;
/// How much the second safest next move counts, since one guess is often not enough.
const SECOND_CHOICE_WEIGHT: f64 = 0.2;

/// The undecided cell that gives the best chance of winning, as far as can be seen.
pub(crate) fn best(analysis: &Analysis) -> Option<Cell> {
    let candidates = candidates(analysis);
    let safest = *candidates.first()?;
    if !analysis.exact {
        return Some(safest);
    }
    if let Some(cell) = endgame::best(analysis).or_else(|| coin_toss(analysis)) {
        return Some(cell);
    }
    let mut budget = Budget::new(LOOK_AHEAD_WORK);
    let mut best = (safest, 0.0);
    for cell in candidates {
        match outlook(analysis, cell, best.1, &mut budget) {
            Some(score) if score > best.1 + 1e-9 => best = (cell, score),
            Some(_) => {}
            None => break,
        }
    }
    Some(best.0)
}

/// The cells worth a look, safest first. Those that touch no number are equally safe, so only the few
/// that are likeliest to show something useful are kept.
fn candidates(analysis: &Analysis) -> Vec<Cell> {
    let known = &analysis.known;
    let inland = known.undecided - known.open.spread();
    let crowding = |cell: Cell| inland.around(cell).count_ones() + known.undecided.around(cell).count_ones();
    let mut cells: Vec<Cell> = inland.cells().collect();
    cells.sort_by_cached_key(|&cell| crowding(cell));
    cells.truncate(INLAND_CANDIDATES);
    cells.extend((known.undecided - inland).cells());
    // Rounded, so that equal chances are equal however they were summed.
    cells.sort_by_cached_key(|&cell| ((analysis.chance(cell) * 1e9).round() as u32, crowding(cell)));
    cells
}

/// One of two cells with one mine between them that no other cell can ever tell apart. That guess
/// must be made some time, and made now its number may spare another.
fn coin_toss(analysis: &Analysis) -> Option<Cell> {
    let known = &analysis.known;
    known.clues().cells().find_map(|clue| {
        if known.need(clue) != 1 || known.undecided.around(clue).count_ones() != 2 {
            return None;
        }
        let mut cells = known.size.neighbours(clue).filter(|&cell| known.undecided.contains(cell));
        let (one, other) = (cells.next()?, cells.next()?);
        let witnesses = |cell| {
            (CellSet::of([cell]).spread() & (known.open | known.undecided)) - CellSet::of([one, other])
        };
        (witnesses(one) == witnesses(other)).then_some(one)
    })
}

/// The chance of living through `cell` and the move after it, with a bonus where that move is safe.
/// It is 0 once it cannot beat `rival`, and `None` when the budget runs out.
fn outlook(analysis: &Analysis, cell: Cell, rival: f64, budget: &mut Budget) -> Option<f64> {
    let known = &analysis.known;
    let fewest = known.mines.around(cell).count_ones() as u8;
    let hidden_neighbours = known.undecided.around(cell).count_ones() as u8 - 1;
    let safety = 1.0 - analysis.chance(cell);
    let (mut score, mut unseen) = (0.0, safety);
    for number in fewest..=fewest + hidden_neighbours {
        if score + unseen * (1.0 + PROGRESS_BONUS) <= rival {
            return Some(0.0);
        }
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
        if likelihood > safety - 1e-9 && after.known.safe.is_empty() {
            // Its number is known already, so opening it teaches nothing.
            return Some(0.0);
        }
        unseen -= likelihood;
        score += likelihood * next_move(&after);
    }
    Some(score)
}

fn next_move(analysis: &Analysis) -> f64 {
    let known = &analysis.known;
    if !known.safe.is_empty() || known.undecided.is_empty() {
        return 1.0 + PROGRESS_BONUS;
    }
    let (least, second) = known.undecided.cells().fold((1.0, 1.0), |(least, second), cell| {
        let chance = analysis.chance(cell);
        (chance.min(least), chance.max(least).min(second))
    });
    1.0 - least - (second - least) * SECOND_CHOICE_WEIGHT
}
