//! The player's choices that outlast a game.

use std::ops::RangeInclusive;

pub const HOLD_MILLIS: RangeInclusive<u16> = 150..=600;
pub const THEMES: [&str; 3] = ["System", "Light", "Dark"];
pub const CELL_SIZES: [&str; 4] = ["Small", "Medium", "Large", "Huge"];

/// Saved settings hold these as bits, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    TapToFlag,
    PreciseClock,
    HideClock,
    AskBeforeOpening,
    Coordinates,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// A place in [`THEMES`].
    Theme(u8),
    /// A place in [`CELL_SIZES`].
    CellSize(u8),
    HoldMillis(u16),
    Switch(Switch, bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub theme: u8,
    pub cell_size: u8,
    pub hold_millis: u16,
    switches: u8,
}

impl Default for Settings {
    fn default() -> Self {
        Self { theme: 0, cell_size: 1, hold_millis: 350, switches: 0 }
    }
}

impl Settings {
    pub fn is_on(self, switch: Switch) -> bool {
        self.switches >> switch as u8 & 1 == 1
    }

    /// Asking overrides Tap to flag.
    pub fn taps_flag(self) -> bool {
        self.is_on(Switch::TapToFlag) && !self.is_on(Switch::AskBeforeOpening)
    }

    pub(super) fn to_numbers(self) -> [u32; 4] {
        [self.theme.into(), self.cell_size.into(), self.hold_millis.into(), self.switches.into()]
    }

    /// `None` where a number is out of its range.
    pub(super) fn from_numbers(numbers: [u32; 4]) -> Option<Self> {
        let [theme, cell_size, hold_millis, switches] = numbers;
        let mut settings = Self { switches: switches as u8, ..Self::default() };
        settings.set(Setting::Theme(theme as u8));
        settings.set(Setting::CellSize(cell_size as u8));
        settings.set(Setting::HoldMillis(hold_millis as u16));
        (settings.to_numbers() == numbers).then_some(settings)
    }

    pub(super) fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Theme(theme) => self.theme = theme.min(THEMES.len() as u8 - 1),
            Setting::CellSize(size) => self.cell_size = size.min(CELL_SIZES.len() as u8 - 1),
            Setting::HoldMillis(millis) => {
                self.hold_millis = millis.clamp(*HOLD_MILLIS.start(), *HOLD_MILLIS.end())
            }
            Setting::Switch(switch, true) => self.switches |= 1 << switch as u8,
            Setting::Switch(switch, false) => self.switches &= !(1 << switch as u8),
        }
    }
}
