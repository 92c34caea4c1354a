//! Which cell to open when none is safe.

use super::analysis::Analysis;
use super::coin_toss::{self, Threat};
use super::{Budget, endgame, outlook};
use crate::grid::Cell;

/// The work allowed for looking ahead.
const LOOK_AHEAD_WORK: u64 = 12_000_000;
/// How many of the cells that touch no number are tried.
const INLAND_CANDIDATES: usize = 12;
/// A cell that touches no number is worth a little less, since it leaves the present numbers unsolved.
const INLAND_WEIGHT: f64 = 0.99;
/// A 50/50 loses half of the games that meet it. In trials on the same boards, a slightly lower figure won most.
const TOSS_LOSS: f64 = 0.45;

/// The undecided cell that gives the best chance of winning, as far as can be seen.
pub(crate) fn best(analysis: &Analysis) -> Option<Cell> {
    let candidates = candidates(analysis);
    let safest = *candidates.first()?;
    if !analysis.exact {
        return Some(safest);
    }
    if let Some(cell) = endgame::best(analysis).or_else(|| coin_toss::unavoidable(&analysis.known)) {
        return Some(cell);
    }
    let threats = coin_toss::threats(analysis);
    let mut budget = Budget::new(LOOK_AHEAD_WORK);
    let (mut best, mut best_score) = (safest, 0.0);
    for cell in candidates {
        let weight = weight(analysis, &threats, cell);
        // The margin lets the first of two equal cells win, however their scores were summed.
        let rival = (best_score + 1e-9) / weight;
        if 1.0 - analysis.chance(cell) <= rival {
            continue;
        }
        match outlook::of_guess(analysis, cell, rival, &mut budget) {
            Some(outlook) if outlook > rival => (best, best_score) = (cell, outlook * weight),
            Some(_) => {}
            None => break,
        }
    }
    Some(best)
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

/// The extra worth of opening `cell` safely: each 50/50 that this rules out can no longer lose the game.
fn weight(analysis: &Analysis, threats: &[Threat], cell: Cell) -> f64 {
    let ended = threats.iter().filter(|threat| threat.cells.contains(cell));
    let place = if analysis.known.open.around(cell) == 0 { INLAND_WEIGHT } else { 1.0 };
    ended.fold(place, |weight, threat| weight / (1.0 - TOSS_LOSS * threat.chance))
}
