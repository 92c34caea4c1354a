//! From a board's code and first cell to its mines.
//!
//! Links depend on this module: the same [`Board`] and first cell give the same [`Layout`] on every device and in
//! every release. `docs/links.md` and `docs/solver.md` specify each step.

mod given;
mod grade;
mod rematch;
mod repair;
mod rules;
mod shuffle;

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::grid::{Cell, Level, Setup};
use crate::layout::Layout;
use crate::solver::cell_set::CellSet;
pub use grade::{Grade, graded};
pub use rematch::next_board;
use rules::Progress;
use shuffle::Shuffle;

/// The most layouts drawn for a no-guess board on one of the three levels.
const MAX_LEVEL_DRAWS: u32 = 10_000;
/// The layouts drawn for a custom no-guess board before the last of them is repaired.
const MAX_CUSTOM_DRAWS: u32 = 10;
/// The first four characters of every daily board's code, `DA1Y`.
const DAILY_PREFIX: u64 = 0x6_a83e;
/// The rest of a daily board's code is its day, in this many bits.
pub(crate) const DAY_BITS: u32 = 20;

/// The 40 bits that tell one board from others of its size.
///
/// ```
/// use minesweeper::deal::Code;
///
/// // Any 64 random bits make a code.
/// assert_eq!(Code::new(0xABCD_EF01_2345_6789).bits(), 0x01_2345_6789);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "UncheckedCode")]
pub struct Code(u64);

#[derive(Deserialize)]
#[serde(rename = "Code")]
struct UncheckedCode(u64);

impl TryFrom<UncheckedCode> for Code {
    type Error = &'static str;

    /// Dropping the high bits, as [`Code::new`] does, would give another board in silence.
    fn try_from(UncheckedCode(bits): UncheckedCode) -> Result<Self, Self::Error> {
        Some(Self::new(bits)).filter(|code| code.bits() == bits).ok_or("a code has at most 40 bits")
    }
}

impl Code {
    /// The code made of the low 40 bits of `bits`.
    pub const fn new(bits: u64) -> Self {
        Self(bits & ((1 << 40) - 1))
    }

    /// The code as a number.
    pub fn bits(self) -> u64 {
        self.0
    }
}

/// How the mines are chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Kind {
    /// Every permitted layout is equally likely.
    Ordinary = 0,
    /// Three simple rules finish the board from its first cell.
    NoGuess = 1,
    /// The mines come from a file or a link, and the code is only their digest: see [`Board::given`].
    Given = 2,
}

/// A board before its mines are laid. Together with the first cell, it decides where they go.
///
/// ```
/// use minesweeper::deal::{self, Board, Code, Kind};
/// use minesweeper::grid::{Cell, Level};
///
/// let board = Board { setup: Level::Expert.setup(), kind: Kind::NoGuess, code: Code::new(7) };
/// let first = Cell::new(3, 3);
/// let layout = deal::layout(board, first)?;
/// assert_eq!((layout.mine_count(), layout.number(first)), (99, 0));
/// assert_eq!(deal::layout(board, first)?, layout);
/// # Ok::<(), deal::NoBoard>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Board {
    /// The size and mine count.
    pub setup: Setup,
    /// How the mines are chosen.
    pub kind: Kind,
    /// The seed.
    pub code: Code,
}

impl Board {
    /// The daily board that is played this many days after 1 January 1970.
    pub(crate) fn daily(day: u32) -> Self {
        let code = Code::new(DAILY_PREFIX << DAY_BITS | u64::from(day));
        Self { setup: Level::Intermediate.setup(), kind: Kind::NoGuess, code }
    }

    /// The reverse of [`Board::daily`]. `None` for a board that is not a daily one.
    pub(crate) fn day(self) -> Option<u32> {
        let day = self.code.bits() as u32 % (1 << DAY_BITS);
        (Self::daily(day) == self).then_some(day)
    }
}

/// Scrambles a number, as the first output of SplitMix64 with this seed. Released links depend on its exact values.
pub(crate) fn mix(seed: u64) -> u64 {
    let bits = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

impl Board {
    /// Whether dealing it takes well under a frame. A custom board that needs no guess may take far longer.
    pub(crate) fn is_quick_to_deal(self) -> bool {
        self.kind == Kind::Ordinary || self.setup.level().is_some()
    }
}

/// Lays the mines of an ordinary board round `first`.
pub fn ordinary(setup: Setup, code: Code, first: Cell) -> Layout {
    let mut shuffle = Shuffle::new(Board { setup, kind: Kind::Ordinary, code }, first);
    Layout::new(setup.size(), shuffle.next_mines().iter().copied())
}

/// Lays mines round `first` so that the board can be finished without a guess.
///
/// # Errors
/// If the capped search finds no such layout, or `first` is not on the board.
pub fn no_guess(setup: Setup, code: Code, first: Cell) -> Result<Layout, NoBoard> {
    let (size, is_level) = (setup.size(), setup.level().is_some());
    if !size.contains(first) {
        return Err(NoBoard);
    }
    let mut shuffle = Shuffle::new(Board { setup, kind: Kind::NoGuess, code }, first);
    let mut mines = CellSet::EMPTY;
    for _ in 0..if is_level { MAX_LEVEL_DRAWS } else { MAX_CUSTOM_DRAWS } {
        let drawn = shuffle.next_mines().iter().copied();
        mines = CellSet::of(drawn.clone());
        if Progress::new(size, &mines, first).is_finished() {
            return Ok(Layout::new(size, drawn));
        }
    }
    // A repair would favour some layouts, and best times on the levels need fair boards.
    let repaired = if is_level { None } else { repair::repair(size, mines, first, &mut shuffle) };
    repaired.map(|mines| Layout::new(size, mines.cells())).ok_or(NoBoard)
}

/// Lays the mines of an ordinary or a no-guess board round `first`.
///
/// # Errors
/// As [`no_guess`]. An ordinary board never fails, and a given one always does: its mines are not dealt.
pub fn layout(board: Board, first: Cell) -> Result<Layout, NoBoard> {
    match board.kind {
        Kind::Ordinary => Ok(ordinary(board.setup, board.code, first)),
        Kind::NoGuess => no_guess(board.setup, board.code, first),
        Kind::Given => Err(NoBoard),
    }
}

/// No layout that needs no guess was found within the deal's caps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NoBoard;

impl fmt::Display for NoBoard {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("no board that needs no guess was found")
    }
}

impl std::error::Error for NoBoard {}
