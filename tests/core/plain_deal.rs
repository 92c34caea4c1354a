//! The no-guess deal as `docs/solver.md` words it: slow, and sharing no code with the real one.

use std::collections::BTreeSet;

use minesweeper::deal::Code;
use minesweeper::grid::{Cell, Setup, Size};
use minesweeper::layout::Layout;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

type Cells = BTreeSet<Cell>;

/// Where the rules stick.
pub struct Stuck {
    size: Size,
    open: Cells,
    proved: Cells,
}

impl Stuck {
    fn is_undecided(&self, cell: Cell) -> bool {
        !self.open.contains(&cell) && !self.proved.contains(&cell)
    }

    fn is_frontier(&self, cell: Cell) -> bool {
        self.is_undecided(cell) && self.size.neighbours(cell).any(|near| self.open.contains(&near))
    }

    fn is_wall(&self, cell: Cell) -> bool {
        self.proved.contains(&cell) && self.size.neighbours(cell).any(|near| self.is_undecided(near))
    }
}

/// Applies the three rules from `first`. `None` if they finish the board.
pub fn stuck(layout: &Layout, first: Cell) -> Option<Stuck> {
    let size = layout.size();
    let mut at = Stuck { size, open: Cells::from([first]), proved: Cells::new() };
    loop {
        let clue = |&number: &Cell| {
            let cells: Cells = size.neighbours(number).filter(|&near| at.is_undecided(near)).collect();
            let proved = size.neighbours(number).filter(|near| at.proved.contains(near)).count();
            (!cells.is_empty()).then(|| (cells, usize::from(layout.number(number)) - proved))
        };
        let clues: Vec<(Cells, usize)> = at.open.iter().filter_map(clue).collect();
        let decided = at.open.len() + at.proved.len();
        for (a, need_a) in &clues {
            if *need_a == 0 {
                at.open.extend(a);
            } else if *need_a == a.len() {
                at.proved.extend(a);
            }
            for (b, need_b) in clues.iter().filter(|(b, _)| !a.is_disjoint(b)) {
                if *need_a == need_b + a.difference(b).count() {
                    at.proved.extend(a.difference(b));
                    at.open.extend(b.difference(a));
                }
            }
        }
        if at.proved.len() == layout.mine_count() || at.open.len() + layout.mine_count() == size.area() {
            return None;
        }
        if at.open.len() + at.proved.len() == decided {
            return Some(at);
        }
    }
}

struct Dice(ChaCha8Rng);

impl Dice {
    fn new(setup: Setup, code: Code, first: Cell) -> Self {
        let mut seed = code.bits().to_le_bytes().to_vec();
        seed.extend([1, 1, setup.size().width(), setup.size().height()]);
        seed.extend((setup.mines() as u16).to_le_bytes());
        seed.extend([first.column, first.row]);
        seed.resize(32, 0);
        Self(ChaCha8Rng::from_seed(seed.try_into().unwrap()))
    }

    fn below(&mut self, bound: usize) -> usize {
        loop {
            let product = u64::from(self.0.next_u32()) * bound as u64;
            if product % (1 << 32) >= (1 << 32) % bound as u64 {
                return (product >> 32) as usize;
            }
        }
    }

    fn pick(&mut self, cells: &[Cell], wanted: impl Fn(Cell) -> bool) -> Option<Cell> {
        let cells: Vec<Cell> = cells.iter().copied().filter(|&cell| wanted(cell)).collect();
        (!cells.is_empty()).then(|| cells[self.below(cells.len())])
    }
}

pub fn no_guess(setup: Setup, code: Code, first: Cell) -> Option<Layout> {
    let (size, mines, is_level) = (setup.size(), setup.mines(), setup.level().is_some());
    let mut dice = Dice::new(setup, code, first);
    let is_far = |cell: &Cell| cell.row.abs_diff(first.row) > 1 || cell.column.abs_diff(first.column) > 1;
    let movable: Vec<Cell> = size.cells().filter(is_far).collect();
    let (mut list, mut start) = (movable.clone(), 0);
    if mines > list.len() {
        start = list.len();
        list.extend(size.neighbours(first));
    }
    let mut layout = Layout::new(size, []);
    for _ in 0..if is_level { 10_000 } else { 10 } {
        for place in start..mines {
            let other = place + dice.below(list.len() - place);
            list.swap(place, other);
        }
        layout = Layout::new(size, list[..mines].iter().copied());
        if stuck(&layout, first).is_none() {
            return Some(layout);
        }
    }
    for _ in 0..if is_level { 0 } else { 10_000 } {
        let Some(at) = stuck(&layout, first) else { break };
        let one = dice
            .pick(&movable, |cell| at.is_frontier(cell))
            .or_else(|| dice.pick(&movable, |cell| at.is_wall(cell)))?;
        let differs = |cell| layout.is_mine(cell) != layout.is_mine(one);
        let other = dice
            .pick(&movable, |cell| differs(cell) && at.is_undecided(cell) && !at.is_frontier(cell))
            .or_else(|| dice.pick(&movable, differs))?;
        let is_mine = |&cell: &Cell| layout.is_mine(cell) != (cell == one || cell == other);
        layout = Layout::new(size, size.cells().filter(is_mine));
    }
    stuck(&layout, first).is_none().then_some(layout)
}
