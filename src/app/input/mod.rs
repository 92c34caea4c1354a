//! From pointer and timer events to gestures. Each press gives at most one.

mod double_press;
mod mouse;
mod touch;

pub use double_press::{Landing, is_second_half};
use mouse::Mouse;
use touch::Touch;

use super::clock::Instant;
use super::gesture::Gesture;
use super::settings::{Settings, Switch};
use crate::grid::Cell;

/// How long after a release the browser's own `click` or `contextmenu` for it may still come.
const ECHO_MILLIS: u64 = 700;
/// A second tap on the same cell within this time is half of a double click.
const DOUBLE_MILLIS: u64 = 400;

/// The cell under a pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub cell: Cell,
    pub is_open: bool,
}

/// A position on the screen, in CSS pixels.
pub type Point = (i32, i32);

/// The longer of the distances across and down.
fn pixels_apart(from: Point, to: Point) -> u32 {
    from.0.abs_diff(to.0).max(from.1.abs_diff(to.1))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// Any mouse event. A second button comes as a move, so presses are read from `buttons`.
    Mouse {
        buttons: u16,
        target: Option<Target>,
        is_down: bool,
        has_modifier: bool,
    },
    FingerDown {
        id: i32,
        at: Point,
        target: Option<Target>,
    },
    FingerMove {
        id: i32,
        at: Point,
    },
    FingerUp {
        id: i32,
    },
    /// The browser took the pointer for a scroll or a pinch, or the page was hidden.
    Cancelled,
    Scrolled,
    /// The time from [`Gestures::hold_due`] has come.
    HoldTimer,
    /// Focus was lost, or a key came in the middle of a press.
    Interrupted,
    /// `by_pointer` is false for a click that a script or a screen reader made up.
    Click {
        target: Option<Target>,
        by_pointer: bool,
    },
    ContextMenu {
        target: Option<Target>,
    },
}

/// What looks pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pressed {
    Cell(Cell),
    /// The hidden neighbours of this number.
    Around(Cell),
    /// A ring round a press that has become a long one.
    Held(Cell),
}

impl Target {
    fn pressed(self) -> Pressed {
        if self.is_open { Pressed::Around(self.cell) } else { Pressed::Cell(self.cell) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Recognised {
    Press(Gesture, Cell),
    /// The finger that flagged has gone on to scroll.
    TakeBackHold,
}

type Act = Option<(Gesture, Target)>;

/// With Chord only with both buttons, the left one alone can at most flag from a number.
fn unless_plain_chord((gesture, target): (Gesture, Target), settings: &Settings) -> Act {
    let is_barred = settings.is_on(Switch::ChordWithBothButtons) && !settings.is_on(Switch::AskBeforeOpening);
    match gesture {
        Gesture::Tap | Gesture::Hold if target.is_open && is_barred => {
            settings.is_on(Switch::FlagFromNumber).then_some((Gesture::FlagKey, target))
        }
        _ => Some((gesture, target)),
    }
}

/// How a press becomes a long one.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Hold {
    at: Instant,
    /// A hold that opens waits for the release, so that a finger may rest and then scroll.
    opens: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Gestures {
    mouse: Mouse,
    touch: Touch,
    /// When and where a press ended whose `click` has yet to come.
    click_owed: Option<(Instant, Option<Cell>)>,
    /// When a pointer was last down.
    busy_at: Option<Instant>,
    /// The last tap, so that a double click acts once.
    last_tap: Option<(Cell, Instant)>,
}

impl Gestures {
    pub fn feed(&mut self, input: Input, now: Instant, settings: &Settings) -> Option<Recognised> {
        let hold = Hold { at: now + u64::from(settings.hold_millis()), opens: settings.taps_flag() };
        let (was_busy, owed_for) = (self.is_busy(), self.mouse.left_press().or(self.touch.press()));
        let act = match input {
            Input::Mouse { buttons, target, is_down, has_modifier } => {
                let reading = mouse::Reading { buttons, target, is_down, has_modifier };
                let act = self.mouse.update(reading, hold.opens.then_some(hold.at));
                self.unless_second_half(act, now).and_then(|act| unless_plain_chord(act, settings))
            }
            Input::FingerDown { id, at, target } => self.touch.down(id, at, target, now, hold),
            Input::FingerMove { id, at } => self.touch.moved(id, at),
            Input::FingerUp { id } => {
                let act = self.touch.up(id);
                self.unless_second_half(act, now)
            }
            Input::Cancelled => self.cancel(),
            Input::Scrolled => self.touch.scrolled(now),
            Input::HoldTimer => self.mouse.hold().or_else(|| self.touch.hold()),
            Input::Interrupted => self.mouse.interrupt().or(self.touch.interrupt()),
            Input::Click { target, by_pointer } => self.click(target, by_pointer, now),
            Input::ContextMenu { target } => self.context_menu(target, now),
        };
        if was_busy || self.is_busy() {
            self.busy_at = Some(now);
        }
        if let Some(cell) = owed_for.filter(|_| !matches!(input, Input::Click { .. })) {
            self.click_owed = Some((now, cell));
        }
        let taken_back = std::mem::take(&mut self.touch.is_hold_undone).then_some(Recognised::TakeBackHold);
        taken_back.or(act.map(|(gesture, target)| Recognised::Press(gesture, target.cell)))
    }

    pub fn pressed(&self) -> Option<Pressed> {
        self.mouse.pressed().or(self.touch.pressed())
    }

    /// When to send [`Input::HoldTimer`].
    pub fn hold_due(&self) -> Option<Instant> {
        self.mouse.hold_due().or(self.touch.hold_due())
    }

    /// Whether a button or finger that came down on the board is still down.
    pub fn is_busy(&self) -> bool {
        self.mouse.is_down() || self.is_touched()
    }

    /// Whether a finger is on the board.
    pub fn is_touched(&self) -> bool {
        self.touch.press().is_some()
    }

    fn cancel(&mut self) -> Act {
        self.mouse.interrupt().or(self.touch.cancel())
    }

    /// A double click chords a number once, and does not chord the number that its first half opened.
    fn unless_second_half(&mut self, act: Act, now: Instant) -> Act {
        let (gesture, target) = act?;
        let before =
            std::mem::replace(&mut self.last_tap, (gesture == Gesture::Tap).then_some((target.cell, now)));
        let is_repeat = before.is_some_and(|(cell, at)| cell == target.cell && now <= at + DOUBLE_MILLIS);
        if gesture == Gesture::Tap && target.is_open && is_repeat {
            self.last_tap = None;
            return None;
        }
        act
    }

    /// A click acts only where no pointer event did, as when a screen reader sends it.
    fn click(&mut self, target: Option<Target>, by_pointer: bool, now: Instant) -> Act {
        let owed = self.click_owed.take().filter(|&(at, _)| now <= at + ECHO_MILLIS);
        let target = target?;
        let is_echo = by_pointer && self.is_busy()
            || owed.is_some_and(|(_, pressed)| by_pointer || pressed == Some(target.cell));
        (!is_echo).then_some((Gesture::Tap, target))
    }

    fn context_menu(&mut self, target: Option<Target>, now: Instant) -> Act {
        if self.is_busy() {
            return self.mouse.context_menu().or(self.touch.context_menu());
        }
        // With no pointer behind it, this is the Menu key or a screen reader's right click.
        let is_echo = self.busy_at.is_some_and(|at| now <= at + ECHO_MILLIS);
        let target = target.filter(|_| !is_echo)?;
        // Safari follows a Control-click's menu event with a click.
        self.click_owed = Some((now, Some(target.cell)));
        Some((Gesture::Flag, target))
    }
}
