//! Fingers and pens: a tap, a hold, or else no move at all.

use super::{Act, Hold, Point, Pressed, Target, pixels_apart};
use crate::app::clock::Instant;
use crate::app::gesture::Gesture;
use crate::grid::Cell;

/// A finger that strays further than this, in CSS pixels, is not pressing a cell.
const JITTER: u32 = 10;
/// A finger that has flagged may roll a little more as it lifts.
const JITTER_AFTER_HOLD: u32 = 18;
/// Two scroll events this close to a touch mean that the board was still gliding.
const GLIDE_MILLIS: u64 = 80;

#[derive(Clone, Copy, Debug, PartialEq)]
enum FingerPhase {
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
    phase: FingerPhase,
    /// Whether it came down beside another. Two fingers that rest together are no long press.
    is_second: bool,
}

impl Finger {
    fn hold_due(&self) -> Option<Instant> {
        let FingerPhase::Waiting { hold, .. } = self.phase else { return None };
        Some(hold.at)
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Touch {
    /// The fingers that came down on the board, the earliest first.
    fingers: Vec<Finger>,
    /// After a swipe: the times of the last two scroll events, older first.
    glide: Option<[Option<Instant>; 2]>,
    /// Whether a finger that had flagged has turned out to be scrolling.
    pub is_hold_undone: bool,
}

impl Touch {
    pub fn down(&mut self, id: i32, start: Point, target: Option<Target>, now: Instant, hold: Hold) -> Act {
        let stops_glide =
            self.glide.take().and_then(|[older, _]| older).is_some_and(|at| now <= at + GLIDE_MILLIS);
        // A page without focus may not hear of a finger lifting.
        self.fingers.retain(|finger| finger.id != id && finger.phase != FingerPhase::CalledOff);
        let phase =
            if stops_glide { FingerPhase::CalledOff } else { FingerPhase::Waiting { hold, is_long: false } };
        let is_second = !self.fingers.is_empty();
        self.fingers.push(Finger { id, start, target: target?, phase, is_second });
        None
    }

    /// One finger that moves makes a scroll or a pinch of them all.
    pub fn moved(&mut self, id: i32, at: Point) -> Act {
        let finger = self.fingers.iter().find(|finger| finger.id == id)?;
        let jitter = if finger.phase == FingerPhase::Held { JITTER_AFTER_HOLD } else { JITTER };
        if pixels_apart(finger.start, at) > jitter {
            self.undo_hold();
            self.interrupt();
        }
        None
    }

    pub fn up(&mut self, id: i32) -> Act {
        let finger = self.fingers.extract_if(.., |finger| finger.id == id).next()?;
        match finger.phase {
            FingerPhase::Waiting { is_long: false, .. } => Some((Gesture::Tap, finger.target)),
            FingerPhase::Waiting { is_long: true, .. } | FingerPhase::Armed => {
                Some((Gesture::Hold, finger.target))
            }
            FingerPhase::Held | FingerPhase::CalledOff => None,
        }
    }

    pub fn cancel(&mut self) -> Act {
        self.undo_hold();
        self.fingers.clear();
        self.glide = Some([None; 2]);
        None
    }

    fn undo_hold(&mut self) {
        self.is_hold_undone |= self.fingers.iter().any(|finger| finger.phase == FingerPhase::Held);
    }

    pub fn scrolled(&mut self, now: Instant) -> Act {
        self.glide = self.glide.map(|[_, newer]| [newer, Some(now)]);
        None
    }

    pub fn hold(&mut self) -> Act {
        let is_alone = self.fingers.len() == 1;
        let finger = self.fingers.iter_mut().find(|finger| finger.hold_due().is_some())?;
        finger.phase = match finger.phase {
            _ if finger.is_second || !is_alone => FingerPhase::CalledOff,
            FingerPhase::Waiting { hold: Hold { opens: true, .. }, .. } => FingerPhase::Armed,
            _ => FingerPhase::Held,
        };
        (finger.phase == FingerPhase::Held).then_some((Gesture::Hold, finger.target))
    }

    /// Android's own long-press can come before ours. From then on, lifting must not count as a tap.
    pub fn context_menu(&mut self) -> Act {
        if let FingerPhase::Waiting { is_long, .. } = &mut self.fingers.first_mut()?.phase {
            *is_long = true;
        }
        None
    }

    pub fn interrupt(&mut self) -> Act {
        self.fingers.iter_mut().for_each(|finger| finger.phase = FingerPhase::CalledOff);
        None
    }

    /// Where the latest finger is on the board, if one is.
    pub fn press(&self) -> Option<Option<Cell>> {
        self.fingers.last().map(|finger| Some(finger.target.cell))
    }

    pub fn hold_due(&self) -> Option<Instant> {
        self.fingers.iter().find_map(Finger::hold_due)
    }

    pub fn pressed(&self) -> Option<Pressed> {
        let finger = self.fingers.last()?;
        match finger.phase {
            FingerPhase::Waiting { .. } => Some(finger.target.pressed()),
            // A hold that flags does nothing on a number.
            FingerPhase::Held if finger.target.is_open => None,
            FingerPhase::Held | FingerPhase::Armed => Some(Pressed::Held(finger.target.cell)),
            FingerPhase::CalledOff => None,
        }
    }
}
