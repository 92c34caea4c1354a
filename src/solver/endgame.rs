//! Perfect play where few layouts are left, by searching every way that the game can go.

use std::collections::BTreeMap;

use super::Budget;
use super::analysis::Analysis;
use super::cell_set::bits;
use super::count::Count;
use crate::grid::Cell;

const MAX_LAYOUTS: f64 = 1000.0;
const SEARCH_WORK: u64 = 10_000_000;

/// A bit for each undecided cell.
type Cells = u64;

/// The guess that wins on the most layouts, or `None` where there are too many to search.
pub(super) fn best(analysis: &Analysis) -> Option<Cell> {
    let known = &analysis.known;
    if analysis.layouts > Count::new(MAX_LAYOUTS) || known.undecided.len() > Cells::BITS as usize {
        return None;
    }
    let cells: Vec<Cell> = known.undecided.cells().collect();
    let touching = |centre: Cell| -> Cells {
        cells.iter().enumerate().map(|(bit, cell)| Cells::from(cell.distance(centre) == 1) << bit).sum()
    };
    let all = Cells::MAX.checked_shr(Cells::BITS - cells.len() as u32)?;
    let mut totals = vec![(all, known.mines_left as u32)];
    totals.extend(known.clues().cells().map(|clue| (touching(clue), known.need(clue) as u32)));
    let mut search = EndgameSearch {
        neighbours: cells.iter().map(|&cell| touching(cell)).collect(),
        seen: BTreeMap::new(),
        budget: Budget::new(SEARCH_WORK),
    };
    let mut layouts = Vec::new();
    search.list(&totals, 0, all, &mut layouts)?;
    search.best_guess(&layouts)?.1.map(|bit| cells[bit as usize])
}

/// Each method gives `None` when the budget runs out.
struct EndgameSearch {
    neighbours: Vec<Cells>,
    /// The wins for each set of layouts met so far.
    seen: BTreeMap<Vec<Cells>, usize>,
    budget: Budget,
}

impl EndgameSearch {
    /// Lists the ways to add mines on `unset` so that each set of cells in `totals` has its total.
    fn list(
        &mut self,
        totals: &[(Cells, u32)],
        mines: Cells,
        unset: Cells,
        out: &mut Vec<Cells>,
    ) -> Option<()> {
        self.budget.spend(4 * totals.len() as u64).then_some(())?;
        let fits = |&(cells, total): &(Cells, u32)| {
            ((cells & mines).count_ones()..=(cells & (mines | unset)).count_ones()).contains(&total)
        };
        if !totals.iter().all(fits) {
            return Some(());
        }
        // Finishing the tightest total first finds dead ends early.
        let unfinished = totals.iter().map(|(cells, _)| cells & unset).filter(|&cells| cells != 0);
        let Some(tightest) = unfinished.min_by_key(|cells| cells.count_ones()) else {
            out.push(mines);
            return Some(());
        };
        let cell = 1 << tightest.trailing_zeros();
        self.list(totals, mines, unset ^ cell, out)?;
        self.list(totals, mines | cell, unset ^ cell, out)
    }

    /// On how many of `layouts` perfect play wins.
    fn wins(&mut self, layouts: &[Cells]) -> Option<usize> {
        if layouts.len() == 1 {
            return Some(1);
        }
        if let Some(&wins) = self.seen.get(layouts) {
            return Some(wins);
        }
        self.budget.spend(100 + (layouts.len() * self.neighbours.len()) as u64).then_some(())?;
        let ever_mines = layouts.iter().fold(0, |cells, layout| cells | layout);
        let mut safe = bits(!ever_mines).take_while(|&cell| (cell as usize) < self.neighbours.len());
        let wins = match safe.find(|&cell| self.tells(cell, layouts)) {
            Some(cell) => self.wins_after(cell, layouts, 0)?,
            None => self.best_guess(layouts)?.0,
        };
        self.seen.insert(layouts.to_vec(), wins);
        Some(wins)
    }

    /// The most wins from opening a risky cell, and that cell. Where no cell tells anything, only one
    /// layout can be won, and there is no cell to name.
    fn best_guess(&mut self, layouts: &[Cells]) -> Option<(usize, Option<u32>)> {
        let (ever, always) =
            layouts.iter().fold((0, !0), |(ever, always), mines| (ever | mines, always & mines));
        let deaths = |cell| layouts.iter().filter(|&&mines| mines >> cell & 1 == 1).count();
        let useful = bits(ever & !always).filter(|&cell| self.tells(cell, layouts));
        let mut guesses: Vec<(usize, u32)> = useful.map(|cell| (deaths(cell), cell)).collect();
        guesses.sort_unstable();
        let mut best = (0, None);
        for (deaths, cell) in guesses {
            if layouts.len() - deaths <= best.0 {
                break;
            }
            let wins = self.wins_after(cell, layouts, best.0)?;
            if wins > best.0 {
                best = (wins, Some(cell));
            }
        }
        Some((best.0.max(1), best.1))
    }

    /// On how many layouts perfect play wins after opening `cell`. It stops early once that cannot exceed `rival`.
    fn wins_after(&mut self, cell: u32, layouts: &[Cells], rival: usize) -> Option<usize> {
        self.budget.spend(50 + 4 * layouts.len() as u64).then_some(())?;
        let neighbours = self.neighbours[cell as usize];
        let number = |mines: &Cells| (mines & neighbours).count_ones();
        let mut alive: Vec<Cells> = layouts.iter().copied().filter(|mines| mines >> cell & 1 == 0).collect();
        alive.sort_by_key(number);
        let mut most = alive.len();
        for alike in alive.chunk_by(|one, other| number(one) == number(other)) {
            most -= alike.len() - self.wins(alike)?;
            if most <= rival {
                break;
            }
        }
        Some(most)
    }

    /// Whether `cell` can show more than one number.
    fn tells(&self, cell: u32, layouts: &[Cells]) -> bool {
        let alive = layouts.iter().filter(|&&mines| mines >> cell & 1 == 0);
        let mut numbers = alive.map(|mines| (mines & self.neighbours[cell as usize]).count_ones());
        numbers.next().is_some_and(|first| numbers.any(|number| number != first))
    }
}
