//! What follows from the visible numbers. `docs/solver.md` gives the method and the caps.
//!
//! ```
//! use minesweeper::grid::{Cell, Size};
//! use minesweeper::solver::{self, Position};
//!
//! // A 1 in the corner of a 3×3 board with two mines.
//! let size = Size::new(3, 3).expect("both sides are in range");
//! let position = Position::new(size, 2, |cell| (cell == Cell::new(0, 0)).then_some(1));
//! let chances = solver::probabilities(&position)?;
//! let far_corner = chances.mine(Cell::new(2, 2)).expect("it is hidden");
//! assert!(chances.is_exact() && (far_corner - 0.2).abs() < 1e-9);
//! # Ok::<(), solver::Contradiction>(())
//! ```

pub(crate) mod analysis;
pub(crate) mod argument;
pub(crate) mod cell_set;
mod coin_toss;
mod count;
mod endgame;
pub(crate) mod estimate;
pub(crate) mod example;
mod frontier;
pub(crate) mod guess;
pub(crate) mod knowledge;
mod outlook;
mod position;
pub(crate) mod proof;
mod sweep;
pub(crate) mod tally;

use std::fmt;

use crate::grid::{Cell, Size};
use analysis::Analysis;
use knowledge::Knowledge;
pub use position::Position;

/// Each hidden cell's chance of being a mine, where every layout that fits is equally likely.
///
/// ```
/// use minesweeper::grid::Size;
/// use minesweeper::solver::{self, Position};
///
/// // A row of four cells with one mine, where the second cell shows 1.
/// let size = Size::new(4, 1).expect("both sides are in range");
/// let position = Position::new(size, 1, |cell| (cell.column == 1).then_some(1));
/// let chances = solver::probabilities(&position)?;
/// let row: Vec<_> = size.cells().map(|cell| chances.mine(cell)).collect();
/// assert_eq!(row, [Some(0.5), None, Some(0.5), Some(0.0)]);
/// # Ok::<(), solver::Contradiction>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Probabilities {
    size: Size,
    mine: Vec<Option<f64>>,
    exact: bool,
}

impl Probabilities {
    /// The chance for a hidden cell. It is 0 or 1 only where that is proved, even in an estimate.
    pub fn mine(&self, cell: Cell) -> Option<f64> {
        self.size.contains(cell).then(|| self.mine[self.size.index(cell)])?
    }

    /// Whether every layout was counted. Past the work cap the chances are estimates.
    pub fn is_exact(&self) -> bool {
        self.exact
    }
}

/// Works out each hidden cell's chance of being a mine.
///
/// # Errors
/// If no layout fits. Past the work cap that may go unnoticed.
pub fn probabilities(position: &Position) -> Result<Probabilities, Contradiction> {
    let analysis = Analysis::new(Knowledge::new(position), &mut Budget::for_position())?;
    let size = position.size();
    let mut mine = Vec::with_capacity(size.area());
    size.cells().for_each(|cell| mine.push(position.number(cell).is_none().then(|| analysis.chance(cell))));
    Ok(Probabilities { size, mine, exact: analysis.exact })
}

/// What to open next.
///
/// ```
/// use minesweeper::grid::{Cell, Size};
/// use minesweeper::solver::{self, Advice, Position};
///
/// // A row of four cells with one mine, where the second cell shows 1.
/// let size = Size::new(4, 1).expect("both sides are in range");
/// let position = Position::new(size, 1, |cell| (cell.column == 1).then_some(1));
/// assert_eq!(solver::advise(&position)?, Advice::Safe(vec![Cell::new(3, 0)]));
/// # Ok::<(), solver::Contradiction>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Advice {
    /// These hidden cells, in reading order, are proved safe. Others may be too.
    Safe(Vec<Cell>),
    /// No cell is proved safe, and this is the most promising.
    Guess(Cell),
    /// Every hidden cell is a mine.
    Finished,
}

/// Chooses the next move, as the page's hints do.
///
/// # Errors
/// If the position is found to fit no layout.
pub fn advise(position: &Position) -> Result<Advice, Contradiction> {
    let mut known = Knowledge::new(position);
    known.settle()?;
    if known.safe.is_empty() {
        let analysis = Analysis::new(known, &mut Budget::for_position())?;
        if analysis.known.safe.is_empty() {
            return Ok(guess::best(&analysis).map_or(Advice::Finished, Advice::Guess));
        }
        known = analysis.known;
    }
    Ok(Advice::Safe(known.safe.cells().collect()))
}

/// No layout fits the numbers and the mine count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Contradiction;

impl fmt::Display for Contradiction {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("no layout fits this position")
    }
}

impl std::error::Error for Contradiction {}

/// A cap on work. It counts steps, each about a multiplication and an addition, and never time, so an
/// answer is the same on every device.
pub(crate) struct Budget {
    cap: u64,
    /// It can pass the cap, since a step is never left half done.
    pub spent: u64,
}

impl Budget {
    pub fn new(work: u64) -> Self {
        Self { cap: work, spent: 0 }
    }

    /// The budget for counting the layouts of one position.
    pub fn for_position() -> Self {
        Self::new(12_000_000)
    }

    /// Records some work as done, and says whether any of the budget is left.
    pub fn spend(&mut self, work: u64) -> bool {
        self.spent += work;
        self.left() > 0
    }

    pub fn left(&self) -> u64 {
        self.cap.saturating_sub(self.spent)
    }
}
