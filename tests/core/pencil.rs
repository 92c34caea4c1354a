//! What a player can prove with one number or two, written without the solver.

use std::collections::{BTreeMap, BTreeSet};

use minesweeper::grid::{Cell, Size};
use minesweeper::layout::Layout;
use minesweeper::solver::Position;

/// A cell, and whether it is a mine.
pub type Fact = (Cell, bool);

#[derive(Clone)]
pub struct Pencil {
    pub size: Size,
    pub mines: usize,
    pub numbers: BTreeMap<Cell, u8>,
    pub decided: BTreeMap<Cell, bool>,
}

impl Pencil {
    pub fn new(layout: &Layout, first: Cell) -> Self {
        let (size, mines) = (layout.size(), layout.mine_count());
        let mut pencil = Self { size, mines, numbers: BTreeMap::new(), decided: BTreeMap::new() };
        pencil.learn(layout, &[(first, false)]);
        pencil
    }

    /// Opens the safe cells, and notes the mines.
    pub fn learn(&mut self, layout: &Layout, facts: &[Fact]) {
        for &(cell, is_mine) in facts {
            assert_eq!(layout.is_mine(cell), is_mine);
            self.decided.insert(cell, is_mine);
            self.numbers.extend((!is_mine).then(|| (cell, layout.number(cell))));
        }
    }

    pub fn position(&self) -> Position {
        Position::new(self.size, self.mines, |cell| self.numbers.get(&cell).copied())
    }

    pub fn is_won(&self) -> bool {
        self.numbers.len() + self.mines == self.size.area()
    }

    pub fn is_mine(&self, cell: Cell) -> bool {
        self.decided.get(&cell) == Some(&true)
    }

    pub fn mines_left(&self) -> i32 {
        self.mines as i32 - self.decided.values().filter(|&&is_mine| is_mine).count() as i32
    }

    /// A number's undecided cells, and the mines that it needs among them.
    pub fn demand(&self, number: Cell) -> (BTreeSet<Cell>, i32) {
        let round = || self.size.neighbours(number);
        let found = round().filter(|&cell| self.is_mine(cell)).count() as i32;
        (
            round().filter(|cell| !self.decided.contains_key(cell)).collect(),
            i32::from(self.numbers[&number]) - found,
        )
    }

    pub fn single(&self, number: Cell) -> Vec<Fact> {
        let (cells, need) = self.demand(number);
        let is_decided = need == 0 || need == cells.len() as i32;
        cells.into_iter().filter(|_| is_decided).map(|cell| (cell, need > 0)).collect()
    }

    pub fn play_singles(&mut self, layout: &Layout) {
        let mut stale: Vec<Cell> = self.numbers.keys().copied().collect();
        while let Some(number) = stale.pop() {
            let facts = self.single(number);
            self.learn(layout, &facts);
            let touched = facts.iter().flat_map(|fact| self.size.neighbours(fact.0).chain([fact.0]));
            stale.extend(touched.filter(|cell| self.numbers.contains_key(cell)));
        }
    }

    /// All that any two numbers prove.
    pub fn pairs(&self) -> Vec<Fact> {
        let demands = self.numbers.keys().map(|&number| self.demand(number));
        let demands: Vec<_> = demands.filter(|demand| !demand.0.is_empty()).collect();
        let mut facts = Vec::new();
        for (heavy, more) in &demands {
            for (light, fewer) in demands.iter().filter(|light| !light.0.is_disjoint(heavy)) {
                if more - fewer == heavy.difference(light).count() as i32 {
                    facts.extend(heavy.difference(light).map(|&cell| (cell, true)));
                    facts.extend(light.difference(heavy).map(|&cell| (cell, false)));
                }
            }
        }
        facts
    }

    /// Plays until pairs stick or the board is won, and counts how often pairs freed it.
    pub fn play(&mut self, layout: &Layout) -> usize {
        let mut sticks = 0;
        loop {
            self.play_singles(layout);
            let facts = self.pairs();
            if self.is_won() || facts.is_empty() {
                return sticks;
            }
            self.learn(layout, &facts);
            sticks += 1;
        }
    }
}
