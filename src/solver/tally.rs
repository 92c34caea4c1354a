//! Counting: numbers that share no cell need so many mines between them, which the board may not have.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::cell_set::{bits, patch_cells};
use super::knowledge::Knowledge;
use crate::grid::Cell;

/// A player can add up this many numbers.
const MOST_NUMBERS: usize = 8;
/// Past this many sets of numbers, the search takes the best that it has.
const MOST_SETS: usize = 400;

#[derive(Clone)]
pub(crate) struct Tally {
    pub clues: Vec<Cell>,
    /// The mines that they still need, and those that the whole board does.
    pub need: i32,
    pub left: i32,
}

/// A count that fails: the numbers need more mines than are left, or leave more than the other cells can hold.
pub(super) fn broken(known: &Knowledge, clues: &[Cell]) -> Option<Tally> {
    let (left, room) = (known.mines_left, |clue| known.undecided.around(clue).count_ones() as i32);
    let live: Vec<Cell> = clues.iter().copied().filter(|&clue| room(clue) > 0).collect();
    let safe_left = known.undecided.len() as i32 - left;
    let clues = exceeding(known, &live, left, |clue| known.need(clue))
        .or_else(|| exceeding(known, &live, safe_left, |clue| room(clue) - known.need(clue)))?;
    Some(Tally { need: clues.iter().map(|&clue| known.need(clue)).sum(), clues, left })
}

/// A few numbers that share no cell, and whose weights add up to more than `limit`.
fn exceeding(
    known: &Knowledge,
    clues: &[Cell],
    limit: i32,
    weight: impl Fn(Cell) -> i32,
) -> Option<Vec<Cell>> {
    let mut weights: Vec<i32> = clues.iter().map(|&clue| weight(clue)).collect();
    let mut packing = Packing { weights: weights.clone(), overlaps: Vec::new(), best: BTreeMap::new() };
    weights.sort_by_key(|&weight| Reverse(weight));
    if clues.len() >= 64 || weights.iter().take(MOST_NUMBERS).sum::<i32>() <= limit {
        return None;
    }
    let shares = |one: Cell, other: Cell| {
        one.distance(other) <= 2
            && patch_cells(one, known.undecided.around(one)).any(|it| it.distance(other) <= 1)
    };
    let overlaps =
        |&one: &Cell| (0..).zip(clues).map(|(bit, &other)| u64::from(shares(one, other)) << bit).sum();
    packing.overlaps = clues.iter().map(overlaps).collect();

    let mut chosen: Vec<Cell> =
        bits(packing.heaviest((1 << clues.len()) - 1).1).map(|bit| clues[bit as usize]).collect();
    chosen.sort_by_key(|&clue| Reverse(weight(clue)));
    let sum = |count: usize| chosen[..count].iter().map(|&clue| weight(clue)).sum::<i32>();
    chosen.truncate((0..=chosen.len().min(MOST_NUMBERS)).find(|&count| sum(count) > limit)?);
    chosen.sort_unstable();
    Some(chosen)
}

/// Sets of numbers, as one bit each.
struct Packing {
    weights: Vec<i32>,
    /// Each number's own bit, and those of the numbers that it shares a cell with.
    overlaps: Vec<u64>,
    best: BTreeMap<u64, (i32, u64)>,
}

impl Packing {
    /// The greatest weight of numbers in `among` that share no cell, and the fewest that have it.
    fn heaviest(&mut self, among: u64) -> (i32, u64) {
        let Some(first) = bits(among).next() else { return (0, 0) };
        if let Some(&best) = self.best.get(&among) {
            return best;
        }
        let (weight, others) = self.heaviest(among & !self.overlaps[first as usize]);
        let with = (weight + self.weights[first as usize], others | 1 << first);
        let without = (self.best.len() < MOST_SETS).then(|| self.heaviest(among & !(1 << first)));
        let rank = |&(weight, set): &(i32, u64)| (weight, Reverse(set.count_ones()));
        let best = without.filter(|without| rank(without) > rank(&with)).unwrap_or(with);
        self.best.insert(among, best);
        best
    }
}
