//! The undecided cells that touch a number, split into parts that can be counted separately.

use std::ops::Deref;

use super::cell_set::patch_cells;
use super::knowledge::Knowledge;
use crate::grid::Cell;

/// A list of up to eight things, as many as a cell has neighbours.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Few<T> {
    items: [T; 8],
    len: u8,
}

impl<T> Few<T> {
    pub fn push(&mut self, item: T) {
        self.items[usize::from(self.len)] = item;
        self.len += 1;
    }
}

impl<T> Deref for Few<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items[..usize::from(self.len)]
    }
}

/// A number that touches undecided cells.
pub(super) struct Clue {
    pub need: u8,
    /// How many undecided cells it touches.
    pub room: u8,
    groups: Few<u16>,
}

/// Cells that touch the same clues, so that only their total of mines matters.
pub(super) struct CellGroup {
    pub cells: Few<Cell>,
    pub clues: Few<u16>,
}

pub(super) struct Frontier {
    pub clues: Vec<Clue>,
    pub groups: Vec<CellGroup>,
}

impl Frontier {
    /// `known` must be settled, so that every need is possible.
    pub fn new(known: &Knowledge) -> Self {
        let (size, numbers) = (known.size, known.clues());
        let mut clue_at = vec![0; size.area()];
        let mut clues = Vec::with_capacity(numbers.len());
        numbers.cells().for_each(|cell| {
            clue_at[size.index(cell)] = clues.len() as u16;
            clues.push(Clue { need: known.need(cell) as u8, room: 0, groups: Few::default() });
        });
        let mut groups: Vec<CellGroup> = Vec::with_capacity(2 * clues.len());
        (known.undecided & numbers.spread()).cells().for_each(|cell| {
            let mut touched = Few::default();
            patch_cells(cell, numbers.around(cell)).for_each(|clue| touched.push(clue_at[size.index(clue)]));
            let siblings = clues[usize::from(touched[0])].groups;
            let found = siblings.iter().copied().find(|&group| groups[usize::from(group)].clues == touched);
            let group = found.unwrap_or(groups.len() as u16);
            for &clue in touched.iter() {
                let clue = &mut clues[usize::from(clue)];
                clue.room += 1;
                if found.is_none() {
                    clue.groups.push(group);
                }
            }
            if found.is_none() {
                groups.push(CellGroup { cells: Few::default(), clues: touched });
            }
            groups[usize::from(group)].cells.push(cell);
        });
        Self { clues, groups }
    }

    pub fn group(&self, group: u16) -> &CellGroup {
        &self.groups[usize::from(group)]
    }

    /// The sets of groups that clues link, smallest first. Each is in an order that leaves few clues
    /// half counted at once, since the cost of counting is exponential in that.
    pub fn components(&self) -> Vec<Vec<u16>> {
        let mut groups_left: Vec<usize> = self.clues.iter().map(|clue| clue.groups.len()).collect();
        let mut reached = vec![false; self.groups.len()];
        let (mut components, mut near) = (Vec::new(), Vec::new());
        for start in 0..self.groups.len() {
            if std::mem::replace(&mut reached[start], true) {
                continue;
            }
            let mut order = Vec::with_capacity(16);
            near.push(start as u16);
            while let Some(best) = (0..near.len()).min_by_key(|&at| self.widening(near[at], &groups_left)) {
                let group = near.remove(best);
                order.push(group);
                for &clue in self.group(group).clues.iter() {
                    groups_left[usize::from(clue)] -= 1;
                    for &linked in self.clues[usize::from(clue)].groups.iter() {
                        if !std::mem::replace(&mut reached[usize::from(linked)], true) {
                            near.push(linked);
                        }
                    }
                }
            }
            components.push(order);
        }
        components.sort_by_key(Vec::len);
        components
    }

    /// How many more clues are half counted after `group`, then how soon one of its clues can end.
    fn widening(&self, group: u16, groups_left: &[usize]) -> (i32, usize) {
        self.group(group).clues.iter().fold((0, usize::MAX), |(change, soonest), &clue| {
            let left = groups_left[usize::from(clue)];
            let begins = left == self.clues[usize::from(clue)].groups.len();
            (change + i32::from(begins) - i32::from(left == 1), soonest.min(left))
        })
    }
}
