//! How hard a board is to finish by logic, and the search for a board of a given grade.
//!
//! Everyone in a match must find the same rematch, so `docs/links.md` specifies both.

use serde::{Deserialize, Serialize};

use super::{Board, Code, Kind, NoBoard};
use crate::grid::{Cell, Setup};
use crate::layout::Layout;
use crate::solver::analysis::{self, Analysis};
use crate::solver::cell_set::CellSet;
use crate::solver::knowledge::{Deduction, Knowledge};
use crate::solver::{Budget, Position};

const MOST_LEVEL_TRIES: u64 = 100_000;
/// A custom board gets this many tries, divided by its cells.
const CUSTOM_TRIES_BY_AREA: u64 = 400_000;
/// The most steps that the solver may spend on one board. A board that needs more has no grade.
const MOST_WORK: u64 = 2_000_000;

/// How hard a board is to finish by logic. It labels a board, and plays no part in its deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Grade {
    /// Looking at one number at a time is enough to finish it.
    Easy = 1,
    /// One to three times, the player must compare a pair of numbers to go on.
    Medium = 2,
    /// Four times or more, the player must compare a pair of numbers to go on.
    Hard = 3,
    /// At least once it needs three numbers or more together.
    Fiendish = 4,
}

impl Grade {
    /// From the easiest to the hardest.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Fiendish];

    /// The grade of a board from its first cell. It has none if it needs a guess, or if pairs of numbers are not
    /// enough and only the total number of mines ever gets the player further.
    ///
    /// ```
    /// use minesweeper::deal::{self, Code, Grade};
    /// use minesweeper::grid::{Cell, Level};
    ///
    /// let first = Cell::new(4, 4);
    /// let (_, layout) = deal::graded(Level::Beginner.setup(), Grade::Hard, Code::new(0), first)?;
    /// assert_eq!(Grade::of(&layout, first), Some(Grade::Hard));
    /// # Ok::<(), deal::NoBoard>(())
    /// ```
    pub fn of(layout: &Layout, first: Cell) -> Option<Self> {
        let mut player = LogicPlayer::new(layout, first)?;
        match player.times_stuck() {
            Some(0) => Some(Self::Easy),
            Some(1..=3) => Some(Self::Medium),
            Some(_) => Some(Self::Hard),
            None => player.needs_three_numbers()?.then_some(Self::Fiendish),
        }
    }

    /// The kind of deal whose codes are searched. The no-guess deal never gives a Fiendish board.
    pub fn kind(self) -> Kind {
        if self == Self::Fiendish { Kind::Ordinary } else { Kind::NoGuess }
    }
}

/// The first board of this grade, with its mines, among the codes that count up from `code`.
///
/// # Errors
/// If the capped search finds none, as it may on a custom board.
pub fn graded(setup: Setup, grade: Grade, code: Code, first: Cell) -> Result<(Board, Layout), NoBoard> {
    let tries = setup.level().map_or(CUSTOM_TRIES_BY_AREA / setup.size().area() as u64, |_| MOST_LEVEL_TRIES);
    let boards =
        (0..tries).map(|step| Board { setup, kind: grade.kind(), code: Code::new(code.bits() + step) });
    for board in boards.filter(|board| board.day().is_none()) {
        let layout = super::layout(board, first)?;
        if Grade::of(&layout, first) == Some(grade) {
            return Ok((board, layout));
        }
    }
    Err(NoBoard)
}

/// A player who opens whatever is proved.
struct LogicPlayer<'a> {
    layout: &'a Layout,
    known: Knowledge,
}

impl<'a> LogicPlayer<'a> {
    fn new(layout: &'a Layout, first: Cell) -> Option<Self> {
        let number = |cell| (cell == first).then(|| layout.number(cell));
        let is_safe = layout.size().contains(first) && !layout.is_mine(first);
        is_safe.then(|| Self {
            layout,
            known: Knowledge::new(&Position::new(layout.size(), layout.mine_count(), number)),
        })
    }

    fn is_won(&self) -> bool {
        self.known.open.len() + self.layout.mine_count() == self.layout.size().area()
    }

    fn open(&mut self, cells: CellSet) {
        cells.cells().for_each(|cell| self.known.reveal(cell, self.layout.number(cell)));
    }

    fn play_singles(&mut self) {
        while self.known.sweep_singles(&mut |_| {}) == Ok(true) {
            self.open(self.known.safe);
        }
    }

    /// Plays on, and counts how often single numbers prove nothing, so that a pair is needed. `None` where pairs
    /// prove nothing either.
    fn times_stuck(&mut self) -> Option<u32> {
        for sticks in 0.. {
            self.play_singles();
            if self.is_won() {
                return Some(sticks);
            }
            let pairs: Vec<Deduction> =
                self.known.clues().cells().flat_map(|clue| self.known.pairs(clue)).collect();
            pairs.first()?;
            CellSet::of(pairs.iter().flat_map(|pair| pair.mines()))
                .cells()
                .for_each(|it| self.known.prove_mine(it));
            self.open(CellSet::of(pairs.iter().flat_map(|pair| pair.safe())));
        }
        None
    }

    /// Finishes a board on which pairs prove nothing more, and says whether some step needed three numbers or more,
    /// without the total number of mines. `None` where it needs a guess.
    fn needs_three_numbers(&mut self) -> Option<bool> {
        let (mut budget, mut is_needed) = (Budget::new(MOST_WORK), false);
        while self.times_stuck().is_none() {
            let mut safe = analysis::safe_by_numbers(&self.known, &mut budget)?;
            is_needed |= !safe.is_empty();
            if safe.is_empty() {
                safe = Analysis::new(self.known.clone(), &mut budget).ok().filter(|it| it.exact)?.known.safe;
            }
            safe.cells().next()?;
            self.open(safe);
        }
        Some(is_needed)
    }
}
