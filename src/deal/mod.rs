//! From a board's code and first cell to its mines.
//!
//! Links rest on this module: the same [`Board`] and first cell give the same [`Layout`] on every
//! device and in every release. `docs/links.md` specifies each step.

mod shuffle;

use serde::{Deserialize, Serialize};

use crate::grid::{Cell, Setup};
use crate::layout::Layout;
use shuffle::Shuffle;

/// The 40 bits that tell one board from others of its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Code(u64);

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
    Ordinary,
}

/// All that fixes the mines, but for the first cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Board {
    /// The size and mine count.
    pub setup: Setup,
    /// How the mines are chosen.
    pub kind: Kind,
    /// The seed.
    pub code: Code,
}

/// Lays the mines of an ordinary board round `first`.
pub fn ordinary(setup: Setup, code: Code, first: Cell) -> Layout {
    let mut shuffle = Shuffle::new(Board { setup, kind: Kind::Ordinary, code }, first);
    Layout::new(setup.size(), shuffle.next_mines().iter().copied())
}
