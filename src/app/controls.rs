//! The way in which this player presses, for the words that tell them how to make a move.

use super::environment::Device;
use super::settings::{Settings, Switch};

/// How this player opens, flags and chords.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controls {
    Mouse,
    BothButtons,
    Touch,
    TapToFlag,
    Keys,
    Asking,
}

impl Controls {
    pub(super) fn of(device: Device, settings: &Settings) -> Self {
        match device {
            _ if settings.is_on(Switch::AskBeforeOpening) => Self::Asking,
            Device::Keyboard | Device::Unknown => Self::Keys,
            _ if settings.taps_flag() => Self::TapToFlag,
            Device::Finger => Self::Touch,
            Device::Mouse if settings.is_on(Switch::ChordWithBothButtons) => Self::BothButtons,
            Device::Mouse => Self::Mouse,
        }
    }
}
