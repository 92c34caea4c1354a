//! What the tutor draws on a cell.

use serde::{Deserialize, Serialize};

/// A mark on a cell, told apart by its shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Badge {
    /// A number that an explanation rests on, with its letter.
    Clue(char),
    Safe,
    Mine,
    Guess,
    WrongFlag,
    /// A cell that two numbers share.
    Shared,
    /// What a cell would be, if something were supposed.
    IfMine,
    IfSafe,
    /// The cell that a replay has just pressed.
    Step,
}

/// A hidden cell's chance of a mine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Chance {
    pub percent: u8,
    pub is_estimate: bool,
}

impl Chance {
    /// 0 and 100 are proved, even where the rest are estimates, so rounding never makes either.
    pub(super) fn new(chance: f64, is_exact: bool) -> Self {
        // The nudge rounds an exact half the same way, however it was summed.
        let rounded = (chance * 100.0 + 1e-9).round() as u8;
        let is_proved = chance == 0.0 || chance == 1.0;
        Self {
            percent: if is_proved { rounded } else { rounded.clamp(1, 99) },
            is_estimate: !is_exact && !is_proved,
        }
    }
}
