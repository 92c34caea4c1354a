//! All that one cell shows and is called.

use super::job::Role;

use crate::game::Face;

/// A mark on a cell, told apart by its shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Badge {
    /// The cell that a replay has just pressed.
    Step,
    Hint(Role),
}

/// A hidden cell's chance of a mine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chance {
    pub percent: u8,
    pub is_estimate: bool,
}

impl Chance {
    /// 0 and 100 are proved, even where the rest are estimates.
    pub(super) fn new(percent: u8, exact: bool) -> Self {
        Self { percent, is_estimate: !exact && (1..100).contains(&percent) }
    }

    /// "25%", or "~25" for an estimate.
    pub fn glyph(self) -> String {
        if self.is_estimate { format!("~{}", self.percent) } else { format!("{}%", self.percent) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub face: Face,
    pub badge: Option<Badge>,
    pub chance: Option<Chance>,
}

impl Look {
    pub fn plain(face: Face) -> Self {
        Self { face, badge: None, chance: None }
    }

    /// What a reader hears after the name of the face.
    pub fn details(self) -> String {
        let mut name = String::from(match self.badge {
            None | Some(Badge::Step) => "",
            Some(Badge::Hint(Role::Clue)) => ", hint: look here",
            Some(Badge::Hint(Role::Safe)) => ", hint: safe",
            Some(Badge::Hint(Role::Mine)) => ", hint: mine",
            Some(Badge::Hint(Role::Guess)) => ", hint: best guess",
            Some(Badge::Hint(Role::WrongFlag)) => ", hint: wrong flag",
        });
        if let Some(Chance { percent, is_estimate }) = self.chance {
            name += &format!(", {}{percent}% mine", if is_estimate { "estimated " } else { "" });
        }
        name
    }
}
