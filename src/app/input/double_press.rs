//! Whether two presses anywhere on the page are the halves of one double click or double tap.

use super::{Point, pixels_apart};
use crate::app::clock::Instant;

const DOUBLE_MILLIS: u64 = 500;
const MOUSE_PIXELS: u32 = 8;
const FINGER_PIXELS: u32 = 30;

/// A left button or a finger coming down.
#[derive(Clone, Copy, Debug)]
pub struct Landing {
    pub at: Point,
    pub time: Instant,
    pub is_finger: bool,
}

pub fn is_second_half(first: Landing, second: Landing) -> bool {
    let reach = if second.is_finger { FINGER_PIXELS } else { MOUSE_PIXELS };
    second.time <= first.time + DOUBLE_MILLIS && pixels_apart(first.at, second.at) <= reach
}
