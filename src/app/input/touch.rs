//! Fingers and pens: a tap, a hold, or else no move at all.

use super::{Act, Hold, Point, Pressed, Target, pixels_apart};
use crate::app::clock::Instant;
use crate::app::gesture::Gesture;
use crate::grid::Cell;

/// A finger that strays further than this, in CSS pixels, is not pressing a cell.
const JITTER: u32 = 10;
/// Two scroll events this close to a touch mean that the board was still gliding.
const GLIDE_MILLIS: u64 = 80;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    /// `is_long` is set once the system has taken the press for a long one.
    Waiting {
        hold: Hold,
        is_long: bool,
    },
    /// The hold has flagged.
    Held,
    /// The hold opens when the finger lifts.
    Armed,
    CalledOff,
}

#[derive(Clone, Copy, Debug)]
struct Finger {
    id: i32,
    start: Point,
    target: Target,
    phase: Phase,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Touch {
    /// The finger that came down on the board alone.
    finger: Option<Finger>,
    /// Every finger on the screen.
    down: Vec<i32>,
    /// After a swipe: the times of the last two scroll events, older first.
    glide: Option<[Option<Instant>; 2]>,
}

impl Touch {
    pub fn down(&mut self, id: i32, start: Point, target: Option<Target>, now: Instant, hold: Hold) -> Act {
        self.down.retain(|&other| other != id);
        self.down.push(id);
        let stops_glide =
            self.glide.take().and_then(|[older, _]| older).is_some_and(|at| now <= at + GLIDE_MILLIS);
        if self.down.len() > 1 {
            return self.call_off();
        }
        let phase = if stops_glide { Phase::CalledOff } else { Phase::Waiting { hold, is_long: false } };
        self.finger = target.map(|target| Finger { id, start, target, phase });
        None
    }

    pub fn moved(&mut self, id: i32, at: Point) -> Act {
        let start = self.finger.filter(|finger| finger.id == id && finger.phase != Phase::Held)?.start;
        if pixels_apart(start, at) > JITTER { self.call_off() } else { None }
    }

    pub fn up(&mut self, id: i32) -> Act {
        self.down.retain(|&other| other != id);
        let finger = self.finger.take_if(|finger| finger.id == id)?;
        match finger.phase {
            Phase::Waiting { is_long: false, .. } => Some((Gesture::Tap, finger.target)),
            Phase::Waiting { is_long: true, .. } | Phase::Armed => Some((Gesture::Hold, finger.target)),
            Phase::Held | Phase::CalledOff => None,
        }
    }

    pub fn cancel(&mut self) -> Act {
        *self = Self { glide: Some([None; 2]), ..Self::default() };
        None
    }

    pub fn scrolled(&mut self, now: Instant) -> Act {
        self.glide = self.glide.map(|[_, newer]| [newer, Some(now)]);
        None
    }

    pub fn hold(&mut self) -> Act {
        let finger = self.finger.as_mut()?;
        let Phase::Waiting { hold, .. } = finger.phase else { return None };
        finger.phase = if hold.opens { Phase::Armed } else { Phase::Held };
        (!hold.opens).then_some((Gesture::Hold, finger.target))
    }

    /// Android's own long-press can come before ours. From then on, lifting must not count as a tap.
    pub fn context_menu(&mut self) -> Act {
        if let Phase::Waiting { is_long, .. } = &mut self.finger.as_mut()?.phase {
            *is_long = true;
        }
        None
    }

    /// A page without focus may not hear of a finger lifting, so none is counted as down.
    pub fn interrupt(&mut self) -> Act {
        self.down.clear();
        self.call_off()
    }

    fn call_off(&mut self) -> Act {
        self.finger.as_mut()?.phase = Phase::CalledOff;
        None
    }

    /// Where a finger is on the board, if one is.
    pub fn press(&self) -> Option<Option<Cell>> {
        self.finger.map(|finger| Some(finger.target.cell))
    }

    pub fn hold_due(&self) -> Option<Instant> {
        let Phase::Waiting { hold, .. } = self.finger?.phase else { return None };
        Some(hold.at)
    }

    pub fn pressed(&self) -> Option<Pressed> {
        let finger = self.finger?;
        match finger.phase {
            Phase::Waiting { .. } => Some(finger.target.pressed()),
            // A hold that flags does nothing on a number.
            Phase::Held if finger.target.is_open => None,
            Phase::Held | Phase::Armed => Some(Pressed::Held(finger.target.cell)),
            Phase::CalledOff => None,
        }
    }
}
