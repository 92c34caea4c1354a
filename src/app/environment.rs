//! All that the model may know of the world outside it.

use super::clock::Instant;
use super::id::Id;
use crate::daily::Day;
use crate::deal::Code;

/// What the player last pressed something with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    Mouse,
    Finger,
    Keyboard,
    /// A screen reader may send no key and no pointer at all.
    #[default]
    Unknown,
}

/// The time, the random numbers and the player's device for one intent.
#[derive(Clone, Copy, Debug)]
pub struct Environment {
    pub now: Instant,
    /// Milliseconds since 1970 in UTC, by the device's own clock.
    pub wall: i64,
    /// The date on the player's own calendar.
    pub today: Day,
    /// For the next board, should this intent deal one.
    pub fresh_code: Code,
    /// For the next game, should this intent begin one.
    pub fresh_id: Id,
    pub device: Device,
}
