//! The mouse's buttons: opening, flagging, and every way of chording.

use super::{Act, Pressed, Target};
use crate::app::clock::Instant;
use crate::app::gesture::Gesture;
use crate::grid::Cell;

const LEFT: u16 = 1;
const RIGHT: u16 = 2;
const MIDDLE: u16 = 4;

pub(super) struct Reading {
    pub buttons: u16,
    pub target: Option<Target>,
    pub is_down: bool,
    pub has_modifier: bool,
}

/// What the next release will do.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum MousePhase {
    /// Nothing: no button is down, or the press has acted or was called off.
    #[default]
    Spent,
    Left {
        hold_at: Option<Instant>,
    },
    /// The left button has been held long enough to open, with Tap to flag on.
    Held,
    /// The right button is on an open cell, where it may be the first half of a chord.
    RightOnOpen,
    Chord,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Mouse {
    /// The buttons held in a press that began on the board.
    buttons: u16,
    phase: MousePhase,
    target: Option<Target>,
}

impl Mouse {
    pub fn update(&mut self, reading: Reading, hold_at: Option<Instant>) -> Act {
        let Reading { target, is_down, has_modifier, .. } = reading;
        if is_down {
            // A release outside the window can go unreported.
            self.interrupt();
            self.buttons = 0;
        }
        if !(self.is_down() || is_down && target.is_some()) {
            return None;
        }
        let buttons = reading.buttons & (LEFT | RIGHT | MIDDLE);
        let before = std::mem::replace(&mut self.buttons, buttons);
        let has_moved = std::mem::replace(&mut self.target, target) != target;
        if buttons & !before != 0 {
            self.press(has_modifier, hold_at)
        } else if before != buttons {
            self.release()
        } else {
            if has_moved && matches!(self.phase, MousePhase::Left { .. } | MousePhase::Held) {
                self.phase = MousePhase::Left { hold_at };
            }
            None
        }
    }

    fn press(&mut self, has_modifier: bool, hold_at: Option<Instant>) -> Act {
        let target = self.target;
        let flags = self.buttons == RIGHT || self.buttons == LEFT && has_modifier;
        self.phase = match self.buttons {
            RIGHT if target.is_some_and(|target| target.is_open) => MousePhase::RightOnOpen,
            _ if flags => MousePhase::Spent,
            LEFT => MousePhase::Left { hold_at },
            _ => MousePhase::Chord,
        };
        (self.phase == MousePhase::Spent).then_some((Gesture::Flag, target?))
    }

    fn release(&mut self) -> Act {
        let phase = std::mem::take(&mut self.phase);
        let target = self.target?;
        match phase {
            MousePhase::Left { .. } => Some((Gesture::Tap, target)),
            MousePhase::Held => Some((Gesture::Hold, target)),
            MousePhase::RightOnOpen if target.is_open => Some((Gesture::Flag, target)),
            MousePhase::Chord if target.is_open => Some((Gesture::Chord, target)),
            MousePhase::Spent | MousePhase::RightOnOpen | MousePhase::Chord => None,
        }
    }

    pub fn hold(&mut self) -> Act {
        self.hold_due()?;
        self.phase = MousePhase::Held;
        None
    }

    /// macOS turns a left press with Control into a context menu.
    pub fn context_menu(&mut self) -> Act {
        let MousePhase::Left { .. } = self.phase else { return None };
        self.phase = MousePhase::Spent;
        Some((Gesture::Flag, self.target?))
    }

    /// The buttons are still followed, so that the click that ends this press is not taken for a reader's.
    pub fn interrupt(&mut self) -> Act {
        self.phase = MousePhase::Spent;
        None
    }

    pub fn is_down(&self) -> bool {
        self.buttons != 0
    }

    /// Where the left button is held, if it is.
    pub fn left_press(&self) -> Option<Option<Cell>> {
        (self.buttons & LEFT != 0).then_some(self.target.map(|target| target.cell))
    }

    pub fn hold_due(&self) -> Option<Instant> {
        match self.phase {
            MousePhase::Left { hold_at } => hold_at.filter(|_| self.target.is_some()),
            _ => None,
        }
    }

    pub fn pressed(&self) -> Option<Pressed> {
        let target = self.target?;
        match self.phase {
            MousePhase::Left { .. } => Some(target.pressed()),
            MousePhase::Held => Some(Pressed::Held(target.cell)),
            MousePhase::Chord => target.is_open.then_some(Pressed::Around(target.cell)),
            MousePhase::Spent | MousePhase::RightOnOpen => None,
        }
    }
}
